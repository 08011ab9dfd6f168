extends: _trailing_norm.yaml
signature: torch.nn.functional.rms_norm(input, normalized_shape, weight=None, eps=None)
summary: Divide by the root mean square over the last axes, then scale each element.
description: |
  The result is $\gamma \, x / \sqrt{\operatorname{mean}(x^2) + \varepsilon}$: nothing is subtracted, and there is no
  bias. The default `eps` is not the $10^{-5}$ of the other norms but the machine epsilon, so small inputs give
  different results in float32 and float64.
reference: torch.nn.functional.rms_norm

arguments:
  eps:
    type: float
    description: Added under the root. `None` is the machine epsilon of float32, or of float64 for that dtype.
dtypes: [floating, complex]
laws:
  - holds: >-
      out == input * (1 if weight is None else weight)
      / (input.square().mean(axes, keepdim=True) + (torch.finfo(input.dtype).eps if eps is None else eps)).sqrt()
    when: eps is None or eps >= 0
    description: The formula.

examples:
  - title: Each token on its own
    inputs: {x: [B, T, D], scale: [D]}
    program: rms_norm(x, [D], scale)
    output: [B, T, D]
  - title: The mean stays
    code: print(rms_norm(torch.tensor([1.0, 7]), [2]))
    prints: tensor([0.2000, 1.4000])
  - title: The default eps follows the dtype
    code: |
      x = torch.tensor([1e-4])
      print(f"{rms_norm(x, [1]).item():.2f} {rms_norm(x.double(), [1]).item():.2f}")
    prints: 0.28 1.00
