signature: torch.permute(input, dims)
category: shape
summary: Put the axes in another order.
reference: torch.permute
inputs:
  input: {rank: {min: 1}, enforced: false}
outputs:
  out: {shape: "[input.shape[d] for d in dims]"}
arguments:
  dims: {type: ints, length: input.ndim, min: -input.ndim, max: input.ndim - 1}
constraints:
  - require: distinct([d % input.ndim for d in dims])
examples:
  - title: Channels last
    inputs: {x: [B, 3, 8]}
    program: permute([0, 2, 1])
