extends: _pointwise.yaml
signature: torch.floor(input)
summary: Round each element down to a whole number.
reference: torch.floor
description: |
  The dtype stays as it is. Down means towards $-\infty$, where a cast to an integer goes towards zero. The gradient is
  zero everywhere.

dtypes: [integer, floating]
derivatives: 0
laws:
  - holds: out == input - input % 1

examples:
  - title: The cell that holds each point
    inputs: {points: [N, 2]}
    program: floor()
    output: [N, 2]
  - title: Not the same as a cast
    code: |
      x = torch.tensor([-1.5, 1.5])
      print(torch.floor(x), x.long())
    prints: tensor([-2.,  1.]) tensor([-1,  1])
