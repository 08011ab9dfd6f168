extends: _pointwise.yaml
signature: torch.isnan(input)
category: comparison
summary: Test whether each element is NaN.
reference: torch.isnan
description: |
  Infinity is not NaN; `torch.isfinite` catches both. A complex number is NaN if either part is.

outputs:
  out: {dtype: bool}
dtypes: [all]
derivatives: 0
laws:
  - holds: reference(input.log()) == (input < 0)
    when: input.dtype in floating
  - holds: out == (input != input)

examples:
  - title: Rows with a missing value
    inputs: {x: [B, D]}
    program: |
      isnan()
      any(1)
    output: [B]
  - title: Infinity, and half a complex number
    code: print(torch.isnan(torch.tensor([torch.nan, torch.inf, complex(0, torch.nan)])))
    prints: tensor([ True, False,  True])
