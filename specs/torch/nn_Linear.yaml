signature: torch.nn.Linear(input, in_features, out_features, bias=True)
category: modules
summary: A layer that applies a learned affine map to the last axis.
description: |
  The result is $x W^T + b$. The weight is stored as `[out_features, in_features]`, the reverse of the constructor's
  order. Every leading axis is a batch axis, so an image has to be flattened first, or only its rows are mapped.
reference: torch.nn.Linear

inputs:
  input: {shape: [..., in_features], empty: true}
outputs:
  out:
    shape: [..., out_features]
    memory: copy
arguments:
  in_features: {type: int, min: 0, description: The extent of the input's last axis.}
  out_features: {type: int, min: 0, description: The extent of the result's last axis.}
  bias: {type: bool, description: Whether to learn an offset.}
parameters:
  weight: {shape: [out_features, in_features], description: One row for each output.}
  bias: {shape: [out_features], when: bias, description: One offset for each output.}
dtypes: [floating, complex]
derivatives: 2
laws:
  - holds: out == input @ module.weight.T + (module.bias if bias else 0)
    description: The formula.

examples:
  - title: The feed-forward block of a transformer
    inputs: {x: [B, T, 16]}
    program: |
      Linear(16, 64)
      gelu()
      Linear(64, 16)
    output: [B, T, 16]
    parameter_count: 2128
  - title: The weight is stored transposed
    code: print(torch.nn.Linear(3, 5).weight.shape)
    prints: torch.Size([5, 3])
