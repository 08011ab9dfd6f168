extends: _modulo.yaml
signature: torch.remainder(input, other)
summary: Take what is left after division, with the sign of the divisor.
reference: torch.remainder
description: |
  This is Python's `%`: $a - b \lfloor a / b \rfloor$. With floats, a tiny negative dividend rounds up to the divisor
  itself.

laws:
  - holds: out == input - other * torch.div(input, other, rounding_mode='floor')
variants:
  - title: Two tensors
    dtypes: [integer, floating]
  - title: A number as divisor
    arguments:
      other: {type: [int, float, bool], description: The divisor.}
    outputs: {out: {shape: input.shape}}
    let:
      common: promote(input, other)
      wrapped: >-
        other % 2**8 if common in [uint8, int8] else other % 2**16 if common == int16
        else other % 2**32 if common == int32 else other
    constraints:
      - {require: "promote(input, other) in integer + floating", code: E_DTYPE}
      - require: wrapped != 0 or common in floating or prod(input.shape) == 0
        description: Integers are not divided by zero, nor by a number that wraps round to it, as 256 does in a byte.
    dtypes: [bool, integer, floating]
  - title: A number as dividend
    signature: torch.remainder(self, other)
    inputs:
      other: {dtype: compute}
    arguments:
      self: {type: [int, float, bool], description: The dividend.}
    outputs: {out: {shape: other.shape, dtype: "promote(self, other)"}}
    constraints:
      - {require: "promote(self, other) != bool", code: E_DTYPE}
    dtypes: [bool, integer, floating]
    laws:
      - holds: out == reference(torch.full_like(other, self), other)
related:
  - operator: fmod
    example: {input: [4], other: 2}
    within: both
    expect: differ
    description: They part where the signs of the operands differ.

examples:
  - title: Wrap positions into a box
    inputs: {positions: [N, 3], box: [3]}
    program: remainder(positions, box)
    output: [N, 3]
  - title: The sign follows the divisor
    code: print(torch.remainder(torch.tensor([-7, 7]), 3), torch.remainder(torch.tensor([-7, 7]), -3))
    prints: tensor([2, 1]) tensor([-1, -2])
  - title: The result can equal the divisor
    description: The docstring says that it is always smaller.
    code: print(torch.remainder(torch.tensor([-1e-10]), 1.0) == 1)
    prints: tensor([True])
