extends: _spread.yaml
signature: torch.var(input, dim=None, *, correction=1, keepdim=False)
summary: Measure the mean squared distance from the mean.
reference: torch.var
description: |
  $$\frac{1}{\max(0, N - \text{correction})} \sum_i |x_i - \bar x|^2$$

  The default divides by $N - 1$, so a single element gives NaN. A boolean in the second place is not an axis: it
  selects the older `unbiased` overload.

variants:
  - title: With a correction
    laws:
      - holds: out == (input - input.mean(dim, True)).abs().square().sum(dim, keepdim) / (count - correction)
        when: correction is not None and count > max(correction, 0)
  - title: With unbiased
    signature: torch.var(input, dim, unbiased, keepdim=False)
    arguments:
      unbiased: {type: bool, description: A correction of 1 if true and 0 if false.}
    laws:
      - holds: out == reference(input, dim, correction=int(unbiased), keepdim=keepdim)
  - title: Every element, with unbiased
    signature: torch.var(input, unbiased)
    arguments:
      unbiased: {type: bool, description: A correction of 1 if true and 0 if false.}
    outputs: {out: {shape: []}}
    let: null
    constraints: []
    laws:
      - holds: out == reference(input, correction=int(unbiased))

examples:
  - title: The statistics of a layer norm
    inputs: {x: [B, T, D]}
    program: var(-1, correction=0, keepdim=True)
    output: [B, T, 1]
  - title: Three divisors
    description: The docstring types `correction` as an int. A fraction works too.
    code: |
      x = torch.tensor([1.0, 3.0])
      print([torch.var(x, correction=c).item() for c in (1, 0, 1.5)])
    prints: "[2.0, 1.0, 4.0]"
  - title: One element
    code: print(torch.var(torch.ones(1)))
    prints: tensor(nan)
  - title: An empty list of axes spoils the gradient
    description: Both calls give the same value, and only the first gradient is right.
    code: |
      x = torch.tensor([1.0, 3.0], requires_grad=True)
      for dim in (None, []):
          print(*torch.autograd.grad(torch.var(x, dim, correction=0), x))
    prints: |
      tensor([-1.,  1.])
      tensor([-2.,  2.])
