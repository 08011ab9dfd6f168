# What zeros and ones share.
category: creation
outputs:
  out: {shape: size, dtype: dtype or float32}
arguments:
  size: {type: ints, min: 0, description: The shape.}
  dtype: {type: dtype}
