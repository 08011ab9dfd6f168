extends: _inplace_activation.yaml
signature: torch.nn.functional.silu(input, inplace=False)
summary: Multiply each element by its own sigmoid.
description: |
  The result is $x \, \sigma(x)$, also called swish. It dips below zero before it flattens out. At $-\infty$ it gives
  NaN and not its limit of 0, so mask after it, not before.
reference: torch.nn.functional.silu

dtypes: [floating, complex]
laws:
  - holds: out == input * torch.sigmoid(input)
    description: The formula.

examples:
  - title: The shape stays
    inputs: {x: [B, T, D]}
    program: silu()
    output: [B, T, D]
  - title: The dip, and minus infinity
    code: print(silu(torch.tensor([1.0, 0, -1, -float("inf")])))
    prints: tensor([ 0.7311,  0.0000, -0.2689,     nan])
