extends: _legacy_reduction.yaml

inputs:
  input:
    rank: {min: 1}
    description: "`[C]`, `[N, C]` or `[N, C, ...]`: the classes are the second axis, or the only one."
  target:
    dtype: [uint8, int64]
    values: {min: 0, max: C - 1}
    description: The index of the right class, or `ignore_index`.
  weight:
    shape: [C]
    values: {min: 0.1}
    differentiable: false
    description: A factor for each class.
arguments:
  ignore_index: {type: int, description: A target of this value costs nothing and is left out of the mean.}
let:
  class_axis: min(1, input.ndim - 1)
  C: input.shape[class_axis]
  each: remove(input.shape, class_axis)
constraints:
  - require: target.shape == each or (input.ndim == 1 and target.shape == [1])
    description: The target has the input's shape without the classes.
  - require: input.ndim > 1 or target.ndim == 0
    enforced: false
    description: A lone sample's target has no axis. torch lets `[1]` through, and the backward pass can then raise.
  - require: target.dtype == int64 or input.ndim <= 2
    code: E_DTYPE
    description: uint8 targets work only without further axes.
dtypes: [floating]
derivatives: 2
known:
  - kind: accepts-invalid
    when: input.ndim > 2 and weight is not None and weight.ndim != 1 and prod(weight.shape) == C
    reason: If the input has further axes, torch only counts the elements of `weight`.
