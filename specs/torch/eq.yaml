extends: _pointwise_number.yaml
signature: torch.eq(input, other)
category: comparison
summary: Test for equality, element by element.
reference: torch.eq
description: |
  NaN equals nothing, itself included. Both sides are promoted before they are compared, so an integer can equal a
  float that is not quite the same. For one answer about two whole tensors, use `torch.equal`.

outputs:
  out: {dtype: bool}
dtypes: [all]
derivatives: 0
laws:
  - holds: out == (input <= other) & (input >= other)
    when: input.dtype not in complex
  - holds: reference(input, input) == True

examples:
  - title: A stray axis compares every pair
    inputs: {predicted: [B, 1], labels: [B]}
    program: eq(predicted, labels)
    output: [B, B]
  - title: NaN, and an integer that float32 cannot hold
    code: print(torch.eq(torch.tensor(torch.nan), torch.nan), torch.eq(torch.tensor(2**24 + 1), 2.0**24))
    prints: tensor(False) tensor(True)
