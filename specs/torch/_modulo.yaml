# What remainder and fmod share.
extends: _pointwise_pair.yaml
inputs:
  input: {description: The dividend.}
  other:
    prepare: other.masked_fill(other == 0, 1)
    description: The divisor. A zero in it is an error where the result is an integer.
constraints:
  - require: promote(input, other) in integer + floating
    code: E_DTYPE
    description: The result is neither boolean nor complex.
