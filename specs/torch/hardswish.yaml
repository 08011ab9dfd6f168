extends: _inplace_activation.yaml
signature: torch.nn.functional.hardswish(input, inplace=False)
summary: Apply a piecewise version of silu that needs no exponential.
description: |
  The result is 0 up to $-3$, $x$ from 3 on, and the parabola $x \, (x + 3) / 6$ between them. Despite the name it is
  not piecewise linear, and it is negative between $-3$ and 0, with its lowest point at $-1.5$.
reference: torch.nn.functional.hardswish

laws:
  - holds: out == input * (input + 3).clamp(0, 6) / 6
    description: The formula.
related:
  - operator: silu
    example: {input: [4]}
    expect: differ
    description: The smooth curve that this one imitates.

examples:
  - title: The shape stays
    inputs: {x: [B, C, H, W]}
    program: hardswish()
    output: [B, C, H, W]
  - title: The dip
    code: print(hardswish(torch.tensor([-1.5, 0, 1.5, 4])))
    prints: tensor([-0.3750,  0.0000,  1.1250,  4.0000])
