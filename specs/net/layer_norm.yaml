signature: layer_norm(x, *, eps=1e-5, bias=True)
category: normalisation
summary: Normalise each vector along the last axis by its own mean and variance.
description: |
  This is $\gamma \, (x - \mu) / \sqrt{\sigma^2 + \epsilon} + \beta$, where the variance divides by `D` and not by
  `D - 1`. Nothing is stored and no other vector takes part, unlike in `batch_norm`.
reference: torch.nn.LayerNorm

inputs:
  x: {shape: [..., D], description: Features on the last axis.}
outputs:
  out: {shape: x.shape, memory: copy, description: The normalised features.}
arguments:
  normalized_shape: {type: int, value: D, description: Width of the input.}
  eps: {type: float, description: Added to the variance.}
  bias: {type: bool, description: Whether to learn an offset.}
constraints:
  - {require: eps > 0, enforced: false, description: "torch takes any `eps`, and may then return NaN."}
parameters:
  weight: {shape: [D], description: The scale $\gamma$.}
  bias: {shape: [D], when: bias, description: The offset $\beta$.}
derivatives: 2
laws:
  - holds: >-
      out == (x - x.mean(-1, True)) / (x.var(-1, correction=0, keepdim=True) + eps).sqrt() * module.weight
      + (module.bias if bias else 0)

examples:
  - title: Over a sequence
    inputs: {x: [B, T, 32]}
    program: layer_norm()
    output: [B, T, 32]
    parameter_count: 64
