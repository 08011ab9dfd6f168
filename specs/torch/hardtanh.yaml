extends: [_inplace_activation.yaml, _number_range.yaml]
signature: torch.nn.functional.hardtanh(input, min_val=-1.0, max_val=1.0, inplace=False)
summary: Clip each element to an interval.
description: |
  The values are those of `clamp`, and the interval from 0 to 6 gives `relu6`. Unlike `clamp`, it raises if the limits
  are the wrong way round, and an integer input stays an integer: fractional limits are cut towards zero.
reference: torch.nn.functional.hardtanh

arguments:
  min_val: {type: float, description: The lower limit.}
  max_val: {type: float, min: min_val, description: The upper limit.}
let:
  target: input.dtype
  numbers: "[x if target in floating else floor(x) if x > 0 else ceil(x) for x in [min_val, max_val]]"
constraints:
  - require: compute != uint8 or min_val > -1
    code: E_DTYPE
    description: An unsigned input takes no negative limit, not even the default.
  - {require: fits, code: E_ARGUMENT, description: The limits fit the dtype.}
sample: {max_val: [1.0, 6.0, 0.5, 128.0, 300.0]}
dtypes: [integer, floating]
laws:
  - holds: out == input.clamp(min_val, max_val)
    description: The formula.

examples:
  - title: The shape stays
    inputs: {x: [B, C, H, W]}
    program: hardtanh(0.0, 6.0)
    output: [B, C, H, W]
  - title: Integers stay integers
    code: |
      x = torch.tensor([-3, 0, 3])
      print(hardtanh(x, -1.5, 1.5), x.clamp(-1.5, 1.5))
    prints: tensor([-1,  0,  1]) tensor([-1.5000,  0.0000,  1.5000])
