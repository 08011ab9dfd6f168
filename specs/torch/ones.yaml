extends: _constant.yaml
signature: torch.ones(size, *, dtype=None)
summary: Make a tensor of ones.
reference: torch.ones
description: |
  The result is `float32` unless `dtype` says otherwise, where `full(size, 1)` is `int64`. As booleans, it is a mask
  that keeps everything.

laws:
  - holds: out == 1
variants:
  - title: A shape
  - title: Extents one by one
    signature: torch.ones(*size, dtype=None)
    constraints:
      - {require: len(size) > 0, description: A tensor with no axes needs an empty list.}

examples:
  - title: A mask that hides nothing
    inputs: {x: [B, T]}
    program: ones([T, T], dtype=bool)
    output: [T, T]
  - title: Three kinds of one
    code: print(torch.ones(2), torch.full([2], 1), torch.ones(2, dtype=torch.bool))
    prints: tensor([1., 1.]) tensor([1, 1]) tensor([True, True])
