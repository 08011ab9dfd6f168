signature: gelu(x, /)
category: activation
summary: Scale each element by the chance that a standard normal value lies below it.
description: |
  Computes $x \, \Phi(x)$ exactly, with no tanh approximation. It is a smooth relative of `relu` that dips a little
  below zero for negative inputs.
reference: torch.nn.functional.gelu

inputs:
  x: {description: Any tensor.}
outputs:
  out: {shape: x.shape, memory: copy, description: The activations.}
dtypes: [floating]
derivatives: 2
laws:
  - holds: out == x * (1 + torch.erf(x / math.sqrt(2))) / 2

examples:
  - title: The feed-forward part of a transformer
    inputs: {x: [B, T, 8]}
    program: |
      linear(32)
      gelu()
      linear(8)
    output: [B, T, 8]
    parameter_count: 552
  - title: The dip below zero
    code: print(gelu(torch.tensor([-1.0, 0.0, 1.0])).round(decimals=2))
    prints: tensor([-0.1600,  0.0000,  0.8400])
