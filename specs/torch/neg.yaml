extends: _pointwise.yaml
signature: torch.neg(input)
summary: Flip the sign of each element.
reference: torch.neg
description: |
  Unsigned bytes wrap round, and zero becomes negative zero. Booleans are refused: invert a mask with `~`.

dtypes: [integer, floating, complex]
laws:
  - holds: out + input == 0

examples:
  - title: Distances as scores
    inputs: {distances: [B, N]}
    program: neg()
    output: [B, N]
  - title: A byte, and zero
    code: print(torch.neg(torch.tensor(1, dtype=torch.uint8)), torch.neg(torch.tensor(0.0)))
    prints: tensor(255, dtype=torch.uint8) tensor(-0.)
