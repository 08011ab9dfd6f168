signature: torch.permute(input, dims)
category: moving
summary: Put all the axes in a new order.
description: |
  Item $k$ of `dims` says which **old** axis becomes axis $k$. It does not say where axis $k$ goes; that reading gives
  the inverse, and is how `movedim` takes its `destination`.

  No element is moved in memory. The result is usually not contiguous, and a following `Tensor.view` may then fail.
reference: torch.permute

inputs:
  input: {empty: true, description: The tensor to rearrange.}
outputs:
  out: {shape: "[input.shape[d] for d in dims]", memory: view, description: The rearranged tensor.}
arguments:
  dims:
    type: ints
    length: input.ndim
    min: -input.ndim
    max: input.ndim - 1
    description: The old axes, in their new order.
let:
  order: "[d % input.ndim for d in dims]"
constraints:
  - {require: distinct(order), description: Each axis is named once.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out.permute([order.index(d) for d in range(input.ndim)]) == input
    description: The inverse order restores the input.

examples:
  - title: Channels last
    inputs: {x: [B, C, H, W]}
    program: permute([0, 2, 3, 1])
    output: [B, H, W, C]
  - title: Where each axis comes from
    code: |
      y = torch.permute(torch.ones(2, 3, 4), (2, 0, 1))
      print(y.shape, y.is_contiguous())
    prints: torch.Size([4, 2, 3]) False
  - title: No flat view afterwards
    code: torch.permute(torch.ones(2, 3), (1, 0)).view(6)
    raises: RuntimeError
