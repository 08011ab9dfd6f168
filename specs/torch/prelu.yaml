extends: _activation.yaml
signature: torch.nn.functional.prelu(input, weight)
summary: Multiply negative elements by a learned slope, shared or one for each channel.
description: |
  The result is $x$ where $x > 0$, and $w_c \, x$ elsewhere. The slopes go along the *second* axis, and do not
  broadcast from the right: on `[B, T, D]` there have to be `T` of them, and a vector takes only one.
reference: torch.nn.functional.prelu

inputs:
  weight: {rank: {max: 1}, empty: true, description: The slopes.}
let:
  channels: input.shape[1] if input.ndim >= 2 else 1
constraints:
  - require: prod(weight.shape) == channels or prod(weight.shape) == 1
    description: There is one slope for each channel, or one for all.
laws:
  - holds: >-
      out == torch.where(input > 0, input,
      input * weight.view([] if weight.numel() == 1 else [channels] + [1] * (input.ndim - 2)))
    description: The formula.

examples:
  - title: One slope for each channel
    inputs: {x: [B, C, H, W], slopes: [C]}
    program: prelu(x, slopes)
    output: [B, C, H, W]
  - title: Slopes follow the second axis
    code: print(prelu(-torch.ones(1, 2, 2), torch.tensor([2.0, 3])))
    prints: |
      tensor([[[-2., -2.],
               [-3., -3.]]])
