# What argmax and argmin share.
extends: _reduce_axis.yaml
outputs:
  out: {shape: reduced, dtype: int64, memory: copy}
arguments:
  dim: {description: The axis to search. `None` searches the flattened tensor.}
let:
  axes: range(rank) if dim is None else [dim % rank]
  reduced: "[1 if a in axes else n for a, n in enumerate(input.shape) if keepdim or a not in axes]"
constraints:
  - require: all(n > 0 for a, n in enumerate(input.shape) if a in axes)
    description: There is an element to choose.
dtypes: [integer, floating]
derivatives: 0
