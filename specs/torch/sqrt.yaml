extends: _pointwise_real.yaml
signature: torch.sqrt(input)
summary: Take the square root of each element.
reference: torch.sqrt
description: |
  A negative real number gives NaN. The slope at zero is infinite, which makes the gradient of a hand-written distance
  NaN where two points meet.

laws:
  - holds: out * out == torch.where(input < 0, torch.nan, input)
    when: input.dtype in floating

examples:
  - title: Deviations from variances
    inputs: {variance: [B, D]}
    program: sqrt()
    output: [B, D]
  - title: Below zero, and the gradient at zero
    code: |
      x = torch.zeros(1, requires_grad=True)
      print(torch.sqrt(torch.tensor([4, -4])), *torch.autograd.grad(torch.sqrt(x * x), x))
    prints: tensor([2., nan]) tensor([nan])
