# A Fourier transform along one axis.
extends: _fourier.yaml
inputs:
  input: {rank: {min: 1}}
outputs:
  out: {shape: "replace(input.shape, dim, points)", memory: copy}
arguments:
  dim: {type: int, min: -input.ndim, max: input.ndim - 1, description: The axis to transform.}
  n: {type: int, min: 1, description: Cut the input to this length or pad its end with zeros.}
let:
  points: input.shape[dim] if n is None else n
