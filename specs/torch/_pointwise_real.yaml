# A function whose values are fractions, so that booleans and integers give the default floating dtype.
extends: _pointwise.yaml
outputs:
  out: {dtype: "promote(input, 1.0)"}
dtypes: [all]
