extends: _modulo.yaml
signature: torch.fmod(input, other)
summary: Take what is left after division, with the sign of the dividend.
reference: torch.fmod
description: |
  This is C's remainder, $a - b \operatorname{trunc}(a / b)$, and not Python's `%`. It does not wrap a negative index
  into range. A floating divisor of zero gives NaN.

laws:
  - holds: out == input - other * torch.div(input, other, rounding_mode='trunc')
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

examples:
  - title: The fractional part
    inputs: {x: [B, T]}
    program: fmod(1.0)
    output: [B, T]
  - title: The sign follows the dividend
    code: print(torch.fmod(torch.tensor([-7, 7]), 3), torch.fmod(torch.tensor([7.0]), 0))
    prints: tensor([-1,  1]) tensor([nan])
