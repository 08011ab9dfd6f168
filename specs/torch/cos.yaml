extends: _pointwise_real.yaml
signature: torch.cos(input)
summary: Take the cosine of each element, in radians.
reference: torch.cos
description: |
  Near zero it rounds to exactly 1, so `1 - cos(x)` loses a small angle altogether.

laws:
  - holds: out == torch.exp(1j * input).real
    when: input.dtype in floating

examples:
  - title: Integer angles give floats
    inputs: {angles: {shape: [T, D], dtype: int64}}
    program: cos()
    output: [T, D]
  - title: A small angle vanishes
    code: print(1 - torch.cos(torch.tensor([1e-5, torch.pi])))
    prints: tensor([0., 2.])
