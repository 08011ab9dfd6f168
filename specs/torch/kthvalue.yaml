extends: _select_element.yaml
signature: torch.kthvalue(input, k, dim=-1, keepdim=False)
category: sorting
summary: Find the k-th smallest element along an axis.
reference: torch.kthvalue
description: |
  `k` counts from 1, so `k=1` is the minimum. It counts from the small end, where `topk` starts from the large one.

arguments:
  k: {type: int, min: 1, max: length, description: "The place in ascending order, from 1."}
dtypes: [integer, floating]
laws:
  - holds: values == input.sort(dim).values.narrow(dim, k - 1, 1).reshape(reduced)
    when: input.ndim > 0

examples:
  - title: A threshold for each row
    inputs: {x: [B, 100]}
    program: threshold, position = kthvalue(90, keepdim=True)
    output: [[B, 1], [B, 1]]
  - title: The second smallest
    code: print(*torch.kthvalue(torch.tensor([40, 10, 30, 20]), 2))
    prints: tensor(20) tensor(3)
  - title: The documented default is refused
    description: The docstring's signature has `dim=None`.
    code: torch.kthvalue(torch.ones(3), 1, dim=None)
    raises: TypeError
