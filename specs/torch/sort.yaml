extends: _ordering.yaml
signature: torch.sort(input, dim=-1, descending=False)
summary: Put the elements in order along an axis.
reference: torch.sort
description: |
  The result is a pair, and each line along `dim` is sorted on its own, so rows do not stay together. NaN sorts above
  infinity. A stable descending sort is not the ascending one reversed: ties keep their order in both.

outputs:
  values: {shape: input.shape, memory: copy, description: The elements in order.}
  indices: {shape: input.shape, dtype: int64, description: Where each came from along `dim`.}
derivatives: 2
laws:
  - holds: values == input.gather(dim, indices)
  - holds: values == (values.cummin(dim) if descending else values.cummax(dim)).values
    description: The values never turn back.
variants:
  - title: Ties in any order
  - title: With stable
    signature: torch.sort(input, *, stable, dim=-1, descending=False)
    arguments:
      stable: {type: bool, description: Promise that equal elements keep their order.}

examples:
  - title: Rank a vocabulary
    inputs: {p: [B, V]}
    program: ranked, order = sort(descending=True)
    output: [[B, V], [B, V]]
  - title: NaN goes last
    code: print(torch.sort(torch.tensor([torch.nan, torch.inf, 1.0])).values)
    prints: tensor([1., inf, nan])
  - title: Ties in both directions
    code: |
      x = torch.tensor([1, 1, 0])
      print(torch.sort(x, stable=True).indices, torch.sort(x, descending=True, stable=True).indices)
    prints: tensor([2, 0, 1]) tensor([0, 1, 2])
  - title: With stable, dim must be a keyword
    description: The docstring shows one signature that allows this call. There are really two.
    code: torch.sort(torch.ones(2, 3), 0, stable=True)
    raises: TypeError
