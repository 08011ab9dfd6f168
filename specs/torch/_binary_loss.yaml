extends: _legacy_reduction.yaml

inputs:
  input: {shape: [...], empty: true}
  target:
    shape: [...]
    empty: true
    values: {min: 0, max: 1}
    description: The probability of the positive class. It does not broadcast.
  weight: {empty: true, differentiable: false, description: A factor for each loss.}
let:
  each: input.shape
constraints:
  - require: weight is None or (broadcastable(weight.shape, each) and broadcast(weight.shape, each) == each)
    description: The weight broadcasts to the input, and does not enlarge it.
dtypes: [floating]
