extends: _pointwise_pair.yaml
signature: torch.atan2(input, other)
summary: Find the angle of a point from its two coordinates.
reference: torch.atan2
description: |
  The first operand is $y$ and the second is $x$. The angle lies in $[-\pi, \pi]$, and on the negative $x$ axis the
  sign of a zero $y$ decides which end it takes.

inputs:
  input: {description: The $y$ coordinates.}
  other: {description: The $x$ coordinates.}
outputs:
  out: {dtype: "promote(promote(input, other), 1.0)"}
constraints:
  - {require: other.dtype not in complex, code: E_DTYPE, description: Coordinates are real.}
dtypes: [bool, integer, floating]
derivatives: 2
laws:
  - holds: out.sin() * torch.hypot(input, other) == input.expand_as(out)
    when: input.dtype in floating
  - holds: out.cos() * torch.hypot(input, other) == other.expand_as(out)
    when: input.dtype in floating

examples:
  - title: The angle of every point on a grid
    inputs: {y: [H, 1], x: [W]}
    program: atan2(y, x)
    output: [H, W]
  - title: Two zeros, a full turn apart
    code: print(torch.atan2(torch.tensor([0.0, -0.0]), torch.tensor(-1.0)))
    prints: tensor([ 3.1416, -3.1416])
