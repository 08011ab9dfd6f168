extends: _pool.yaml

inputs:
  input:
    values: {min: None if norm_type % 1 == 0 else 0}
    description: The batch axis may be left out. No absolute value is taken, so negative values can give NaN.
arguments:
  norm_type:
    type: [float, int]
    description: The power $p$. Infinity gives the largest absolute value. A large one can overflow derivatives.
sample: {norm_type: [1, 2, 2.0, 4]}
derivatives: null
let:
  pad: "[0] * n"
constraints:
  - require: norm_type != 0
    code: E_ARGUMENT
    description: The root $1 / p$ exists.
