signature: torch.zeros_like(input, *, dtype=None)
category: creation
summary: Make zeros with the shape and dtype of another tensor.
reference: torch.zeros_like
description: |
  The dtype is copied too, so fractions written into the zeros of an integer tensor are cut off. So is the order of
  the axes in memory: the zeros of a transposed tensor are not contiguous.

inputs:
  input: {empty: true, description: The tensor to imitate. Its values are not read.}
outputs:
  out: {shape: input.shape, dtype: dtype or input.dtype, memory: copy}
arguments:
  dtype: {type: dtype}
dtypes: [all]
derivatives: 0
laws:
  - holds: out == 0

examples:
  - title: Float weights for integer labels
    inputs: {labels: {shape: [B, T], dtype: int64}}
    program: zeros_like(dtype=float32)
    output: [B, T]
  - title: Integers stay integers
    code: print(torch.zeros_like(torch.tensor([1, 2])).fill_(0.9))
    prints: tensor([0, 0])
  - title: Strides are copied
    description: The docstring calls these two equivalent.
    code: |
      x = torch.ones(2, 3).T
      print(torch.zeros_like(x).is_contiguous(), torch.zeros(x.size()).is_contiguous())
    prints: False True
