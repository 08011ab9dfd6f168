extends: _activation.yaml
signature: torch.nn.functional.glu(input, dim=-1)
summary: Split an axis in two, and gate the first half with the sigmoid of the second.
description: |
  For halves $a$ and $b$ the result is $a \, \sigma(b)$, so unlike other activations it halves an axis, and the layer
  before it has to be twice as wide. The gate is the *second* half. There are no weights in it, and no `silu`: this is
  not SwiGLU.
reference: torch.nn.functional.glu

inputs:
  input: {rank: {min: 1}}
outputs:
  out: {shape: "replace(input.shape, dim, input.shape[dim] / 2)"}
arguments:
  dim: {type: int, min: -input.ndim, max: input.ndim - 1, description: The axis to split.}
constraints:
  - require: input.shape[dim] % 2 == 0
    description: The axis has two equal halves.
laws:
  - holds: out == input.tensor_split(2, dim)[0] * input.tensor_split(2, dim)[1].sigmoid()
    description: The formula.

examples:
  - title: Half the width
    inputs: {x: [B, T, 2 * D]}
    program: glu()
    output: [B, T, D]
  - title: One gate half open, one fully open
    code: print(glu(torch.tensor([4.0, 6, 0, 100])))
    prints: tensor([2., 6.])
