extends: _inplace_activation.yaml
signature: torch.nn.functional.relu(input, inplace=False)
summary: Replace negative elements with zero.
description: |
  The result is $\max(x, 0)$. NaN passes through, and the gradient at exactly 0 is 0. Integers are accepted, which few
  other activations allow.
reference: torch.nn.functional.relu

dtypes: [integer, floating]
laws:
  - holds: out == torch.where(input > 0, input, 0)
    description: The formula.

examples:
  - title: After a convolution
    inputs: {x: [B, 3, H, W], w: [8, 3, 1, 1]}
    program: |
      conv2d(x, w)
      relu()
    output: [B, 8, H, W]
  - title: NaN stays
    code: print(relu(torch.tensor([-1.0, 2, float("nan")])))
    prints: tensor([0., 2., nan])
  - title: The gradient at zero
    code: |
      x = torch.tensor([-1.0, 0, 1], requires_grad=True)
      relu(x).sum().backward()
      print(x.grad)
    prints: tensor([0., 0., 1.])
