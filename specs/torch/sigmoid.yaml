extends: _pointwise_real.yaml
signature: torch.sigmoid(input)
summary: Squash each element into the range from 0 to 1.
reference: torch.sigmoid
description: |
  $\dfrac{1}{1 + e^{-x}}$. In `float32` it is exactly 1 at 20 but still above 0 at -20, so write `sigmoid(-x)` and not
  `1 - sigmoid(x)`.

laws:
  - holds: out == 1 / (1 + torch.exp(-input))

examples:
  - title: A probability for each label
    inputs: {logits: [B, C]}
    program: sigmoid()
    output: [B, C]
  - title: The two tails are not alike
    code: |
      x = torch.tensor(20.0)
      print(f"{1 - torch.sigmoid(x):.1e} {torch.sigmoid(-x):.1e}")
    prints: 0.0e+00 2.1e-09
