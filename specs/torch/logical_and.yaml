extends: _pointwise_pair.yaml
signature: torch.logical_and(input, other)
category: comparison
summary: Test whether both of two elements are non-zero.
reference: torch.logical_and
description: |
  It takes any dtype and returns booleans. The `&` operator is bitwise, and gives another answer on integers.

outputs:
  out: {dtype: bool}
constraints:
  - {require: "promote(input, other) != complex32", code: E_DTYPE, description: Complex halves have no kernel.}
dtypes: [all]
derivatives: 0
laws:
  - holds: out == (input != 0) & (other != 0)

examples:
  - title: Combine a causal mask with a padding mask
    inputs: {causal: {shape: [T, T], dtype: bool}, padding: {shape: [B, 1, T], dtype: bool}}
    program: logical_and(causal, padding)
    output: [B, T, T]
  - title: Logical and bitwise
    code: |
      a, b = torch.tensor([1, 0]), torch.tensor([2, 2])
      print(torch.logical_and(a, b), a & b)
    prints: tensor([ True, False]) tensor([0, 0])
