signature: sigmoid(x, /)
category: activation
summary: Squash each element into the range from 0 to 1.
description: |
  Computes $1 / (1 + e^{-x})$ for each element on its own. For scores that should compete and sum to 1, use `softmax`.
reference: torch.sigmoid

inputs:
  x: {description: Any tensor.}
outputs:
  out:
    shape: x.shape
    dtype: float32 if compute in integer + [bool] else compute
    memory: copy
    description: The activations.
dtypes: [all]
derivatives: 2
laws:
  - holds: out == 1 / (1 + torch.exp(-x))

examples:
  - title: One probability for each of five labels
    inputs: {x: [B, 16]}
    program: |
      linear(5)
      sigmoid()
    output: [B, 5]
    parameter_count: 85
  - title: Zero is the midpoint
    code: print(sigmoid(torch.tensor([-2.0, 0.0, 2.0])).round(decimals=2))
    prints: tensor([0.1200, 0.5000, 0.8800])
