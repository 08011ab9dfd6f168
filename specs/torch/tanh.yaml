extends: _pointwise_real.yaml
signature: torch.tanh(input)
summary: Squash each element into the range from -1 to 1.
reference: torch.tanh
description: |
  $\dfrac{e^{2x} - 1}{e^{2x} + 1}$. In floating point it reaches $\pm 1$ exactly, and the gradient there is exactly 0.

laws:
  - holds: out == 2 * torch.sigmoid(2 * input) - 1

examples:
  - title: Bound an action
    inputs: {x: [B, A]}
    program: tanh()
    output: [B, A]
  - title: Saturation
    code: |
      x = torch.tensor([0.0, 20.0], requires_grad=True)
      y = torch.tanh(x)
      print(y.tolist(), torch.autograd.grad(y.sum(), x)[0].tolist())
    prints: "[0.0, 1.0] [1.0, 0.0]"
