extends: _pointwise_number.yaml
signature: torch.mul(input, other)
summary: Multiply element by element.
reference: torch.mul
description: |
  Multiplying by a mask does not clear infinities or NaNs, since zero times either is NaN. An integer tensor times a
  Python float is `float32`, however wide the integers were.

dtypes: [all]
derivatives: 2
laws:
  - holds: reference(input, other + other) == out + out
    when: input.dtype in floating and promote(other) != bool

examples:
  - title: Mask out padding
    inputs: {x: [B, T, D], mask: {shape: [B, T, 1], dtype: bool}}
    program: mul(x, mask)
    output: [B, T, D]
  - title: A mask lets infinity through as NaN
    code: print(torch.mul(torch.tensor([2.0, torch.inf]), torch.tensor([False, False])))
    prints: tensor([0., nan])
  - title: Times 1.0 loses digits
    code: print(torch.mul(torch.tensor([2**24 + 1]), 1.0).item())
    prints: "16777216.0"
