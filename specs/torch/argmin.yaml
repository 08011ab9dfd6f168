extends: _arg_extreme.yaml
signature: torch.argmin(input, dim=None, keepdim=False)
summary: Find the position of the smallest element.
reference: torch.argmin
description: |
  Without `dim` the result is one position in the flattened tensor. The first of equal minima wins, and a NaN beats
  every number.

laws:
  - holds: out == torch.argmax(-input, dim, keepdim)
    when: input.dtype in floating

examples:
  - title: The nearest code
    inputs: {distances: [B, T, K]}
    program: argmin(-1, keepdim=True)
    output: [B, T, 1]
  - title: A tie, and a NaN
    code: print(torch.argmin(torch.tensor([[4.0, 1.0, 1.0], [-9.0, 0.0, torch.nan]]), 1))
    prints: tensor([1, 2])
