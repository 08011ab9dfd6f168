extends: _pointwise_pair.yaml
signature: torch.div(input, other, *, rounding_mode=None)
summary: Divide element by element, exactly or with rounding.
reference: torch.div
description: |
  Without a rounding mode, integers give `float32` and division by zero gives infinity. With one, integers stay
  integers and division by zero raises an error. The two modes differ on negative quotients.

inputs:
  other: {prepare: "other.masked_fill(other == 0, 1)", description: The divisor.}
outputs:
  out: {dtype: "promote(input, other) if rounding_mode else promote(promote(input, other), 1.0)"}
arguments:
  rounding_mode: {choices: [trunc, floor], description: Round the quotient towards zero or downwards.}
constraints:
  - &rounded
    require: rounding_mode is None or promote(input, other) in integer + floating
    code: E_DTYPE
    description: Boolean and complex quotients cannot be rounded.
  - {require: "promote(input, other) != complex32", code: E_DTYPE, description: Complex halves have no kernel.}
dtypes: [all]
laws:
  - holds: out == input * torch.as_tensor(other).double().reciprocal()
    when: rounding_mode is None and input.dtype in floating
  - holds: out == (input / other).trunc()
    when: rounding_mode == 'trunc'
variants:
  - title: Two tensors
  - title: A tensor and a number
    arguments:
      other: {type: [int, float, bool], description: The divisor.}
    outputs: {out: {shape: input.shape}}
    let:
      common: promote(input, other)
      wrapped: >-
        other % 2**8 if common in [uint8, int8] else other % 2**16 if common == int16
        else other % 2**32 if common == int32 else other
    constraints:
      - *rounded
      - require: wrapped != 0 or rounding_mode is None or common in floating or prod(input.shape) == 0
        description: Integers are not divided by zero, nor by a number that wraps round to it, as 256 does in a byte.

examples:
  - title: Normalise each row
    inputs: {x: [B, D], total: [B, 1]}
    program: div(x, total)
    output: [B, D]
  - title: Three quotients
    code: print([torch.div(torch.tensor(-7), 2, rounding_mode=mode).item() for mode in (None, "trunc", "floor")])
    prints: "[-3.5, -3, -4]"
  - title: Zero as a divisor
    code: |
      print(torch.div(torch.tensor(1), 0))
      try:
          torch.div(torch.tensor(1), 0, rounding_mode="floor")
      except RuntimeError as error:
          print(error)
    prints: |
      tensor(inf)
      ZeroDivisionError
