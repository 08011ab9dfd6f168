signature: chunk(x, chunks, *, dim=1)
version: 1
category: shape
summary: Divide one axis into sections of the same size.
description: |
  The sections come back in order and share memory and gradients with `x`.
  Unlike `torch.chunk`, an axis that does not divide evenly is an error.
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
arguments:
  chunks: {type: int, min: 1, max: 32, description: How many sections to make.}
  dim: {type: int, min: 0, max: x.ndim - 1, description: The axis to divide; 0 is the batch.}
constraints:
  - require: x.shape[dim] % chunks == 0
    code: E_CONSTRAINT
    description: The axis divides with no remainder.
derivatives: 2
laws:
  - holds: torch.cat(out, dim) == x
    description: Joining the sections restores the input.

examples:
  - title: Swap the halves of the feature axis
    inputs: {x: [B, 8]}
    program: |
      a, b = chunk(2)
      concat(b, a)
    output: [B, 8]
    parameter_count: 0
  - title: Share one layer between two copies of the batch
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

related:
  - operator: std/chunk
    call: {input: x}
    example: {x: [9], chunks: 2, dim: 0}
    description: It rounds where this one refuses.
