extends: _spread.yaml
signature: torch.std(input, dim=None, *, correction=1, keepdim=False)
summary: Take the square root of the variance.
reference: torch.std
description: |
  $$\sqrt{\frac{1}{\max(0, N - \text{correction})} \sum_i |x_i - \bar x|^2}$$

  The default divides by $N - 1$, so a single element gives NaN. On constant data the gradient is 0, where
  `var(x).sqrt()` gives NaN.

variants:
  - title: With a correction
    laws:
      - holds: out == torch.var(input, dim, correction=correction, keepdim=keepdim).sqrt()
  - title: With unbiased
    signature: torch.std(input, dim, unbiased, keepdim=False)
    arguments:
      unbiased: {type: bool, description: A correction of 1 if true and 0 if false.}
    laws:
      - holds: out == reference(input, dim, correction=int(unbiased), keepdim=keepdim)
  - title: Every element, with unbiased
    signature: torch.std(input, unbiased)
    arguments:
      unbiased: {type: bool, description: A correction of 1 if true and 0 if false.}
    outputs: {out: {shape: []}}
    let: null
    constraints: []
    laws:
      - holds: out == reference(input, correction=int(unbiased))

examples:
  - title: One figure for each channel
    inputs: {x: [B, C, H, W]}
    program: std([0, 2, 3])
    output: [C]
  - title: Sample and population
    code: |
      x = torch.tensor([1.0, 3.0])
      print(torch.std(x), torch.std(x, correction=0), torch.std(x[:1]))
    prints: tensor(1.4142) tensor(1.) tensor(nan)
  - title: The gradient on constant data
    code: |
      x = torch.ones(2, requires_grad=True)
      print(*torch.autograd.grad(torch.std(x), x), *torch.autograd.grad(torch.var(x).sqrt(), x))
    prints: tensor([0., 0.]) tensor([nan, nan])
