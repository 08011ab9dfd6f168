extends: _scan.yaml
signature: torch.cumprod(input, dim, *, dtype=None)
summary: Keep a running product along an axis.
reference: torch.cumprod
description: |
  $y_i = x_0 \cdots x_i$. Booleans and integers become `int64`, so on a mask it marks the leading run of true values
  with ones.

laws:
  - holds: out.select(dim, -1) == input.prod(dim)
    when: dtype is None and input.ndim > 0 and input.shape[dim] > 0

examples:
  - title: Light left along each ray
    inputs: {transparency: [R, S]}
    program: cumprod(-1)
    output: [R, S]
  - title: Everything up to the first miss
    code: print(torch.cumprod(torch.tensor([True, True, False, True]), 0))
    prints: tensor([1, 1, 0, 0])
