signature: torch.diag(input, diagonal=0)
category: moving
summary: Build a diagonal matrix from a vector, or read the diagonal of a matrix.
description: |
  The rank of the input decides which of two opposite things happens. A column of shape `[N, 1]` is a matrix, so it
  gives one element and not an `N` × `N` matrix. Neither direction takes a batch: `diag_embed` and `diagonal` do.
  Unlike `diagonal`, reading makes a copy.
reference: torch.diag

arguments:
  diagonal: {type: int, description: "Which diagonal: 0 is the main one, and positive ones lie above it."}
inputs:
  input: {rank: {min: 1, max: 2}, empty: true, description: A vector or a matrix.}
outputs:
  out:
    shape: "[side, side] if input.ndim == 1 else [max(length, 0)]"
    memory: copy
    description: A square matrix for a vector, and a vector for a matrix.
let:
  side: input.shape[0] + abs(diagonal)
  length: min(input.shape[0] + min(diagonal, 0), input.shape[1] - max(diagonal, 0))
dtypes: [all]
derivatives: 2
laws:
  - {holds: "out == torch.diag_embed(input, diagonal)", when: input.ndim == 1}
  - {holds: "out == torch.diagonal(input, diagonal)", when: input.ndim == 2}
related:
  - operator: diag_embed
    call: {offset: diagonal}
    within: ours
    example: {input: [2, 3]}
    expect: differ
    description: To `diag_embed`, a matrix is a batch of vectors.

examples:
  - title: Keep only the diagonal of a matrix
    inputs: {x: [N, N]}
    program: |
      diag()
      diag()
    output: [N, N]
  - title: A vector, then the same numbers as a column
    code: |
      print(torch.diag(torch.tensor([1, 2])).tolist())
      print(torch.diag(torch.tensor([[1], [2]])).tolist())
    prints: |
      [[1, 0], [0, 2]]
      [1]
