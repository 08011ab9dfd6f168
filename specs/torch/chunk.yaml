signature: torch.chunk(input, chunks, dim=0)
category: splitting
summary: Cut one axis into at most a given number of pieces.
description: |
  For an extent $n$, torch first fixes the size of a piece at $\lceil n / \text{chunks} \rceil$, and then cuts pieces
  of that size until the axis runs out. The last may be shorter, and **there may be fewer than you asked for**: 6 in 4
  gives three pieces of 2. `tensor_split` always gives the number asked for.

  An empty axis is the exception to the formula: it gives `chunks` empty pieces.
reference: torch.chunk

inputs:
  input: {rank: {min: 1}, empty: true, description: The tensor to cut.}
outputs:
  out:
    count: ceil(extent / size) if extent > 0 else chunks
    shape: replace(input.shape, dim, min(size, extent - i * size))
    memory: view
    description: The pieces, in order.
arguments:
  chunks: {type: int, min: 1, description: The most pieces to make.}
  dim: {type: int, min: -input.ndim, max: input.ndim - 1, description: The axis to cut.}
let:
  extent: input.shape[dim]
  size: ceil(extent / chunks)
dtypes: [all]
derivatives: 2
laws:
  - holds: torch.cat(out, dim) == input
    description: Joining the pieces restores the input.
related:
  - operator: net/chunk
    call: {x: input}
    example: {input: [9], chunks: 2, dim: 0}
    expect: differ
    description: An extent of 9 in 2 gives 5 and 4 here. The `net` layer refuses an axis that does not divide.

examples:
  - title: Query, key and value from one projection
    inputs: {x: [B, T, 3 * D]}
    program: q, k, v = chunk(3, dim=-1)
    output: [[B, T, D], [B, T, D], [B, T, D]]
  - title: Nine in two
    code: print(torch.chunk(torch.arange(9), 2))
    prints: (tensor([0, 1, 2, 3, 4]), tensor([5, 6, 7, 8]))
  - title: Four asked for, three returned
    code: print(torch.chunk(torch.arange(6), 4))
    prints: (tensor([0, 1]), tensor([2, 3]), tensor([4, 5]))
