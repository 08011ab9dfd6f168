extends: _constant.yaml
signature: torch.zeros(size, *, dtype=None)
summary: Make a tensor of zeros.
reference: torch.zeros
description: |
  An empty shape gives one zero with no axes, while a shape of `0` gives no elements at all.

laws:
  - holds: out == 0
variants:
  - title: A shape
  - title: Extents one by one
    signature: torch.zeros(*size, dtype=None)
    constraints:
      - {require: len(size) > 0, description: A tensor with no axes needs an empty list.}

examples:
  - title: A first hidden state
    inputs: {x: [B, T, D]}
    program: zeros([B, 64])
    output: [B, 64]
  - title: No axes, and no elements
    code: print(torch.zeros(()), torch.zeros(0), torch.zeros(1, 2))
    prints: tensor(0.) tensor([]) tensor([[0., 0.]])
