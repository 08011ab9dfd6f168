signature: torch.squeeze(input)
category: reshaping
summary: Drop axes of extent 1.
description: |
  With no `dim`, every axis of extent 1 goes, including a batch that happens to hold one item. Name the axes to keep
  the rank predictable. A named axis whose extent is not 1 is silently left in place.

  To drop them all, `dim` has to be left out. torch's docstring types it as optional, but `None` is refused, and an
  empty tuple drops nothing.
reference: torch.squeeze

inputs:
  input: {empty: true, description: The tensor to squeeze.}
outputs:
  out: {memory: view, description: "The same elements, with fewer axes."}
dtypes: [all]
derivatives: 2
laws:
  - holds: out.reshape(input.shape) == input
variants:
  - title: Named axes
    signature: torch.squeeze(input, dim)
    arguments:
      dim: {type: [int, ints], min: -axes, max: axes - 1, description: The axes that may go.}
    let:
      axes: max(input.ndim, 1)
      named: "[d % axes for d in listed(dim)]"
    constraints:
      - {require: distinct(named), description: No axis is named twice.}
    outputs:
      out: {shape: "[n for d, n in enumerate(input.shape) if d not in named or n != 1]"}
  - title: Every axis
    outputs:
      out: {shape: "[n for n in input.shape if n != 1]"}

examples:
  - title: After global pooling
    inputs: {x: [B, C, 1, 1]}
    program: squeeze([2, 3])
    output: [B, C]
  - title: A batch of one disappears too
    code: |
      x = torch.ones(1, 3, 1)
      print(torch.squeeze(x).shape)
      print(torch.squeeze(x, -1).shape)
      print(torch.squeeze(x, 1).shape)
    prints: |
      torch.Size([3])
      torch.Size([1, 3])
      torch.Size([1, 3, 1])
  - title: None is not the same as leaving it out
    code: torch.squeeze(torch.ones(1, 3), dim=None)
    raises: TypeError
