extends: _trailing_norm.yaml
signature: torch.nn.functional.layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-5)
summary: Standardise over the last axes, then scale and shift each element.
description: |
  The result is $\gamma \, (x - \mu) / \sqrt{\sigma^2 + \varepsilon} + \beta$, with the biased variance, so it differs
  from `(x - x.mean()) / x.std()`. Only trailing axes can be normalised: an image's channels have to be moved last.

  The function wants a list even for one axis, where the module `LayerNorm` also takes a lone number.
reference: torch.nn.functional.layer_norm

inputs:
  bias: {shape: "[*normalized_shape]", empty: true, description: One shift for each normalised element.}
arguments:
  eps: {type: float, description: Added to the variance under the root.}
dtypes: [floating]
laws:
  - holds: >-
      out == (input - input.mean(axes, keepdim=True)) / (input.var(axes, correction=0, keepdim=True) + eps).sqrt()
      * (1 if weight is None else weight) + (0 if bias is None else bias)
    when: eps > 0
    description: The formula.
known:
  - kind: derivative
    when: weight is None and bias is not None
    reason: With a bias and no weight, taking the second derivative raises.
related:
  - operator: rms_norm
    when: bias is None and eps > 0
    example: {input: [2, 4], normalized_shape: [4]}
    expect: differ
    description: It does not subtract the mean.

examples:
  - title: Each token on its own
    inputs: {x: [B, T, D], scale: [D], shift: [D]}
    program: layer_norm(x, [D], scale, shift)
    output: [B, T, D]
  - title: The variance is biased
    code: |
      x = torch.tensor([1.0, 3])
      print(layer_norm(x, [2]).round(decimals=3), (x - x.mean()) / x.std())
    prints: tensor([-1.,  1.]) tensor([-0.7071,  0.7071])
  - title: A lone number is refused
    code: layer_norm(torch.ones(2, 4), 4)
    raises: TypeError
