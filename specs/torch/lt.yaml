extends: _pointwise_number.yaml
signature: torch.lt(input, other)
category: comparison
summary: Test whether each element is less than another.
reference: torch.lt
description: |
  Any comparison with NaN is false, so the opposite of `<` is not `>=`. A Python integer is first cast to the tensor's
  dtype, and may wrap round.

outputs:
  out: {dtype: bool}
constraints:
  - {require: other.dtype not in complex, code: E_DTYPE, description: Complex numbers have no order.}
dtypes: [bool, integer, floating]
derivatives: 0
laws:
  - holds: out == ~torch.ge(input, other)
    description: This holds where there is no NaN.

examples:
  - title: A padding mask from lengths
    inputs: {positions: {shape: [T], dtype: int64}, lengths: {shape: [B, 1], dtype: int64}}
    program: lt(positions, lengths)
    output: [B, T]
  - title: Neither less nor greater
    code: print(torch.lt(torch.tensor(torch.nan), 0), torch.ge(torch.tensor(torch.nan), 0))
    prints: tensor(False) tensor(False)
  - title: No byte is below 256
    code: print(torch.lt(torch.tensor([0, 255], dtype=torch.uint8), 256))
    prints: tensor([False, False])
