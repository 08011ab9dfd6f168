extends: _inplace_activation.yaml
signature: torch.nn.functional.mish(input, inplace=False)
summary: Multiply each element by the hyperbolic tangent of its softplus.
description: |
  The result is $x \tanh(\log(1 + e^x))$. Like `silu` it dips below zero, but its slope at 0 is $0.6$ and not $0.5$.
reference: torch.nn.functional.mish

laws:
  - holds: out == input * torch.nn.functional.softplus(input).tanh()
    description: The formula.

examples:
  - title: The shape stays
    inputs: {x: [B, C, H, W]}
    program: mish()
    output: [B, C, H, W]
  - title: Values and slopes
    code: |
      x = torch.tensor([-1.0, 0, 1], requires_grad=True)
      mish(x).sum().backward()
      print(mish(x).detach(), x.grad[1])
    prints: tensor([-0.3034,  0.0000,  0.8651]) tensor(0.6000)
