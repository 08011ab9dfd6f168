extends: _inplace_activation.yaml
signature: torch.nn.functional.leaky_relu(input, negative_slope=0.01, inplace=False)
summary: Multiply negative elements by a small slope.
description: |
  The result is $x$ where $x > 0$, and $\text{slope} \cdot x$ elsewhere. The second parameter is the slope and not
  `inplace`, so `leaky_relu(x, True)`, written after the pattern of `relu`, is the identity.
reference: torch.nn.functional.leaky_relu

arguments:
  negative_slope: {type: float, description: The slope to the left of 0. It is normally a positive number.}
laws:
  - holds: out == torch.where(input > 0, input, negative_slope * input)
    description: The formula.
known:
  - kind: derivative
    when: inplace and negative_slope < 0
    reason: The signs of the input are lost, so the backward pass raises.

examples:
  - title: The shape stays
    inputs: {x: [B, C, H, W]}
    program: leaky_relu(0.2)
    output: [B, C, H, W]
  - title: True is a slope of 1
    code: |
      x = torch.tensor([-4.0, 2])
      print(leaky_relu(x, 0.25), leaky_relu(x, True))
    prints: tensor([-1.,  2.]) tensor([-4.,  2.])
