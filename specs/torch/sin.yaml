extends: _pointwise_real.yaml
signature: torch.sin(input)
summary: Take the sine of each element, in radians.
reference: torch.sin
description: |
  No float is exactly $\pi$, so the sine of `torch.pi` is small but not zero.

laws:
  - holds: out == torch.exp(1j * input).imag
    when: input.dtype in floating

examples:
  - title: Half of a position encoding
    inputs: {positions: [T], frequencies: [D]}
    program: |
      outer(positions, frequencies)
      sin()
    output: [T, D]
  - title: Not quite zero
    code: print(f"{torch.sin(torch.tensor(torch.pi)):.1e}")
    prints: "-8.7e-08"
