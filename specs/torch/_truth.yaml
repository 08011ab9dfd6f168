# What all and any share.
extends: _reduce_axes.yaml
outputs:
  out: {dtype: uint8 if input.dtype == uint8 else bool}
arguments:
  dim: {description: "The axes to reduce. `None` means all of them, and an empty list means none."}
let:
  axes: range(rank) if dim is None else [d % rank for d in listed(dim)]
dtypes: [all]
derivatives: 0
