signature: chunk(x, chunks, *, dim=1)
version: 1
category: shape
summary: Divide one axis into a given number of sections of the same size.
description: |
  The sections come back in order, from one call of `torch.split` with the exact section size. They are views and
  not copies: they share memory and the autograd graph with `x`, so first and second derivatives pass through every
  one of them. For a first section and the rest, use `split`.

  **The division must be exact**, and no section may be empty. Asking for 2 sections of an extent of 9 is
  `E_CONSTRAINT` while the program is being resolved, before anything runs.

  **`dim=0` divides the batch.** The batch is a symbol, so it is the expression that has to divide. Joining two
  batches of `B` with `concat(..., axis=0)` gives `2*B`, which makes two sections of `B`, and `3*B` makes three. A bare
  `B` might be odd when the network runs, so it is `E_CONSTRAINT` too. Code that calls the layer directly, outside a
  resolved program, is still protected: the layer tests the division itself and raises `E_RUNTIME`.

  **The result is a tuple.** As after any call with several outputs, there is then no current tensor, and the next
  call has to name its input. That holds even for `chunks=1`, which gives a tuple of one: the whole of `x`.
reference: reference.py:chunk

inputs:
  x:
    rank: {min: 1}
    description: The tensor to divide.
outputs:
  out:
    count: chunks
    shape: replace(x.shape, dim, x.shape[dim] / chunks)
    memory: view
    description: The sections, in order.
arguments:
  chunks: {type: int, min: 1, max: 32, description: "How many sections to make, and so how many outputs there are."}
  dim:
    type: int
    min: 0
    max: x.ndim - 1
    description: The axis to divide. 0 is the batch, which then has to be a multiple of `chunks`.
constraints:
  - require: x.shape[dim] % chunks == 0
    code: E_CONSTRAINT
    description: The axis divides with no remainder.
dtypes: [all]
derivatives: 2
laws:
  - holds: torch.cat(out, dim) == x
    description: Joining the sections restores the input.
related:
  - operator: torch/chunk
    call: {input: x}
    example: {x: [9], chunks: 2, dim: 0}
    expect: differ
    description: An extent of 9 in 2 is refused here. torch gives pieces of 5 and 4.

examples:
  - title: Swap the halves of the feature axis
    inputs: {x: [B, 8]}
    program: |
      a, b = chunk(2)
      concat(b, a)
    output: [B, 8]
    parameter_count: 0
  - title: Share one layer between two copies of the batch
    description: The layer sees a batch of `2*B` once, and `dim=0` hands back two batches of `B`.
    inputs: {x: [B, 4]}
    program: |
      pair = concat(x, x, axis=0)
      shared = linear(pair, 6)
      p, q = chunk(shared, 2, dim=0)
      concat(p, q)
    output: [B, 12]
    parameter_count: 30
  - title: Reorder thirds of the last axis
    inputs: {x: [B, 4, 9]}
    program: |
      a, b, c = chunk(3, dim=2)
      concat(a, c, b, axis=2)
    output: [B, 4, 9]
    parameter_count: 0
  - title: Two batches of images through one pass
    description: "`relu` stands in for any network that both batches should share."
    inputs: {left: [B, C, H, W], right: [B, C, H, W]}
    program: |
      both = concat(left, right, axis=0)
      encoded = relu(both)
      a, b = chunk(encoded, 2, dim=0)
    output: [[B, C, H, W], [B, C, H, W]]
  - title: A batch of 3*B in three
    inputs: {x: [3 * B, 4]}
    program: a, b, c = chunk(3, dim=0)
    output: [[B, 4], [B, 4], [B, 4]]
  - title: Nine does not halve
    inputs: {x: [B, 9]}
    program: a, b = chunk(2)
    raises: E_CONSTRAINT
  - title: A plain batch is not known to be even
    inputs: {x: [B, 4]}
    program: a, b = chunk(2, dim=0)
    raises: E_CONSTRAINT
  - title: Even one section leaves no current tensor
    inputs: {x: [B, 4]}
    program: |
      (whole,) = chunk(1)
      linear(3)
    raises: E_CURRENT
  - title: A direct call is checked as it runs
    code: |
      try:
          chunk(torch.ones(3, 4), 2, dim=0)
      except ValueError as error:
          print(error)
    prints: "E_RUNTIME: extent 3 does not make 2 equal sections"
