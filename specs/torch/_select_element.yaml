# A reduction that picks one element along an axis, and says where it was.
extends: _reduce_axis.yaml
outputs:
  values: {shape: reduced, memory: copy, description: The chosen elements.}
  indices: {shape: reduced, dtype: int64, description: Their positions along `dim`.}
let:
  length: input.shape[dim] if input.ndim else 1
derivatives: 2
laws:
  - holds: values == input.gather(dim, indices if keepdim else indices.unsqueeze(dim)).reshape(reduced)
    when: input.ndim > 0
