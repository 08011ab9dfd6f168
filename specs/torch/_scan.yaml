# What cumsum and cumprod share.
extends: _one_axis.yaml
category: reduction
outputs:
  out:
    shape: input.shape
    dtype: dtype or (int64 if input.dtype == bool or input.dtype in integer else input.dtype)
    memory: copy
arguments:
  dtype: {type: dtype, description: Cast the input to this first.}
constraints:
  - require: dtype != bool or input.ndim == 0 or prod(input.shape) == 0
    code: E_DTYPE
    description: Nothing can be accumulated in `bool`.
dtypes: [all]
