extends: _pointwise.yaml
signature: torch.abs(input)
summary: Take the magnitude of each element.
reference: torch.abs
description: |
  A complex input gives a real result. The most negative integer of a dtype has no positive twin, and stays negative.

outputs:
  out: {dtype: real(input.dtype)}
dtypes: [integer, floating, complex]
laws:
  - holds: out == torch.maximum(input, -input)
    when: input.dtype in floating

examples:
  - title: A magnitude spectrum
    inputs: {x: {shape: [B, F, T], dtype: complex64}}
    program: abs()
    output: [B, F, T]
  - title: A complex number, and the lowest int8
    code: print(torch.abs(torch.tensor(3 + 4j)), torch.abs(torch.tensor(-128, dtype=torch.int8)))
    prints: tensor(5.) tensor(-128, dtype=torch.int8)
