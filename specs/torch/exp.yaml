extends: _pointwise_real.yaml
signature: torch.exp(input)
summary: Raise e to the power of each element.
reference: torch.exp
description: |
  It overflows early: between 88 and 89 in `float32`, and between 11 and 12 in `float16`.

laws:
  - holds: out.log() == input
    when: input.dtype in floating

examples:
  - title: Probabilities from their logarithms
    inputs: {log_p: [B, V]}
    program: exp()
    output: [B, V]
  - title: Where it overflows
    code: |
      print(torch.exp(torch.tensor([88.0, 89.0])).isinf().tolist())
      print(torch.exp(torch.tensor([11.0, 12.0], dtype=torch.float16)).isinf().tolist())
    prints: |
      [False, True]
      [False, True]
