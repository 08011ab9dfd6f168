# Whether torch converts the Python `numbers` to the dtype `target` without reporting an overflow.
let:
  highest: >-
    127 if target == int8 else 255 if target == uint8 else 2**15 - 1 if target == int16
    else 2**31 - 1 if target == int32 else 65504 if target == float16 else None
  lowest: highest and (-highest - 1 if target in [int8, int16, int32] else -highest)
  # A negative int wraps round into uint8, and a negative float does not.
  fits: >-
    all(abs(x) != inf for x in numbers) if target == int64
    else highest is None or all(abs(x) == inf and target == float16
    or (0 if target == uint8 and promote(x) in floating else lowest) <= x <= highest for x in numbers)
