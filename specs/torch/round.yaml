extends: _pointwise.yaml
signature: torch.round(input)
summary: Round each element to the nearest whole number, or to some decimal place.
reference: torch.round
description: |
  A half goes to the *even* neighbour. Integers come back unchanged, but are refused once `decimals` is given, even as
  0.

derivatives: 0
variants:
  - title: To whole numbers
    dtypes: [integer, floating]
    laws:
      - holds: out == torch.where(input % 1 == 0.5, 2 * (input / 2 + 0.5).floor(), (input.double() + 0.5).floor())
        when: input.dtype in floating
  - title: To a decimal place
    signature: torch.round(input, *, decimals)
    arguments:
      decimals: {type: int, description: Places after the point. A negative number rounds to tens or beyond.}
    dtypes: [floating]
    laws:
      - holds: out == reference(input * 10.0**decimals) / 10.0**decimals
        when: abs(decimals) <= 6

examples:
  - title: Quantise weights
    inputs: {w: [N, K]}
    program: |
      mul(127)
      round()
    output: [N, K]
  - title: Halves go to even numbers
    code: print(torch.round(torch.tensor([0.5, 1.5, 2.5])), torch.round(torch.tensor([1250.0]), decimals=-2))
    prints: tensor([0., 2., 2.]) tensor([1200.])
  - title: Passing the documented default changes the outcome
    description: The docstring gives `decimals=0` as the default, and says that integers are copied.
    code: torch.round(torch.tensor([1, 2]), decimals=0)
    raises: NotImplementedError
