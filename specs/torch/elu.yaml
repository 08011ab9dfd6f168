extends: _inplace_activation.yaml
signature: torch.nn.functional.elu(input, alpha=1.0, inplace=False)
summary: Keep positive elements, and bend negative ones towards a floor.
description: |
  The result is $x$ where $x > 0$, and $\alpha \, (e^x - 1)$ elsewhere, which tends to $-\alpha$. The slope just left
  of 0 is $\alpha$, so the curve has a kink unless `alpha` is 1.
reference: torch.nn.functional.elu

arguments:
  alpha: {type: float, description: How far below 0 the floor lies.}
laws:
  - holds: out == torch.where(input > 0, input, alpha * input.expm1())
    description: The formula.
known:
  - kind: derivative
    when: inplace and alpha < 0
    reason: The signs of the input are lost, so the backward pass raises.

examples:
  - title: The shape stays
    inputs: {x: [B, D]}
    program: elu()
    output: [B, D]
  - title: The floor
    code: print(elu(torch.tensor([-100.0, 0, 3]), alpha=2.0))
    prints: tensor([-2.,  0.,  3.])
