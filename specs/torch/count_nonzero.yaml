extends: _reduce_axes.yaml
signature: torch.count_nonzero(input, dim=None)
summary: Count the elements that are not zero.
reference: torch.count_nonzero
description: |
  There is no `keepdim`. NaN is counted, and negative zero is not.

outputs:
  out: {dtype: int64}
arguments:
  keepdim: null
let:
  reduced: "[n for a, n in enumerate(input.shape) if a not in axes]"
dtypes: [all]
derivatives: 0
laws:
  - holds: out == (input != 0).sum(dim)

examples:
  - title: Lengths of sequences padded with zeros
    inputs: {tokens: {shape: [B, T], dtype: int64}}
    program: count_nonzero(1)
    output: [B]
  - title: NaN and negative zero
    code: print(torch.count_nonzero(torch.tensor([torch.nan, -0.0, 2.0])))
    prints: tensor(2)
