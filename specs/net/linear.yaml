signature: linear(x, out_features, *, bias=True)
category: layer
summary: Apply a learned affine map to the last axis.
description: |
  Computes $y = x W^\top + b$. The width of the input is read from `x`, and all earlier axes pass through, so one
  layer serves every position of a sequence. Each call in a program has weights of its own.
reference: torch.nn.Linear

inputs:
  x:
    shape: [..., D]
    description: Features on the last axis.
outputs:
  out:
    shape: [..., out_features]
    memory: copy
    description: The mapped features.
arguments:
  in_features: {type: int, value: D, description: Width of the input.}
  out_features: {type: int, min: 1, enforced: false, description: "Width of the output. torch would also take 0."}
  bias: {type: bool, description: Whether to add a learned offset.}
parameters:
  weight: {shape: [out_features, D], description: The matrix $W$.}
  bias: {shape: [out_features], when: bias, description: The offset $b$.}
derivatives: 2
laws:
  - holds: out == x @ module.weight.T + (module.bias if bias else 0)

examples:
  - title: Two layers over a sequence
    inputs: {x: [B, T, 4]}
    program: |
      linear(6)
      relu()
      linear(2, bias=False)
    output: [B, T, 2]
    parameter_count: 42
