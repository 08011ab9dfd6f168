extends: _ordering.yaml
signature: torch.argsort(input, dim=-1, descending=False)
summary: Find the order that would sort an axis.
reference: torch.argsort
description: |
  Entry $i$ says where the $i$-th element in sorted order *comes from*. That is not the rank of element $i$; for ranks,
  apply it twice.

outputs:
  out: {shape: input.shape, dtype: int64, memory: copy}
derivatives: 0
laws:
  - holds: input.gather(dim, out) == input.sort(dim, descending).values
variants:
  - title: Ties in any order
  - title: With stable
    signature: torch.argsort(input, *, stable, dim=-1, descending=False)
    arguments:
      stable: {type: bool, description: Promise that equal elements keep their order.}

examples:
  - title: Boxes by score
    inputs: {scores: [B, N]}
    program: argsort(descending=True)
    output: [B, N]
  - title: Order and rank
    code: |
      order = torch.argsort(torch.tensor([30, 10, 20]))
      print(order, torch.argsort(order))
    prints: tensor([1, 2, 0]) tensor([2, 0, 1])
  - title: With stable, dim must be a keyword
    description: The docstring shows one signature that allows this call. There are really two.
    code: torch.argsort(torch.ones(2, 3), 0, stable=True)
    raises: TypeError
