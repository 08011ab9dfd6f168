extends: _pointwise_real.yaml
signature: torch.rsqrt(input)
summary: Take one over the square root of each element.
reference: torch.rsqrt
description: |
  $1 / \sqrt{x}$. Zero gives an infinity of its own sign, and a negative number gives NaN.

laws:
  - holds: out == 1 / input.sqrt()

examples:
  - title: The scale of an RMS norm
    inputs: {x: [B, T, D]}
    program: |
      pow(x, 2)
      mean(-1, keepdim=True)
      add(1e-6)
      rsqrt()
    output: [B, T, 1]
  - title: Both zeros, and a negative number
    code: print(torch.rsqrt(torch.tensor([4.0, 0.0, -0.0, -1.0])).tolist())
    prints: "[0.5, inf, -inf, nan]"
