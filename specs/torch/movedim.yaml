signature: torch.movedim(input, source, destination)
category: moving
summary: Move some axes to new positions, and keep the others in order.
description: |
  Each `destination` is a position in the result. The axes that are not named close ranks around them, so this is no
  swap as `transpose` is. Give two numbers or two lists; a number and a list do not mix.
reference: torch.movedim

inputs:
  input: {empty: true, description: The tensor to rearrange.}
outputs:
  out: {shape: "[input.shape[d] for d in order]", memory: view, description: The rearranged tensor.}
arguments:
  source: {type: [int, ints], min: -axes, max: axes - 1, description: The axes to move.}
  destination: {type: [int, ints], min: -axes, max: axes - 1, description: Where each of them ends up.}
let:
  axes: max(input.ndim, 1)
  moved: "[d % axes for d in listed(source)]"
  places: "[d % axes for d in listed(destination)]"
  others: "[d for d in range(axes) if d not in moved]"
  gaps: "[p for p in range(axes) if p not in places]"
  order: "[[*moved, *others][index([*places, *gaps], p)] for p in range(input.ndim)]"
constraints:
  - require: is_list(source) == is_list(destination) and len(moved) == len(places)
    description: Two numbers, or two lists of one length.
  - {require: distinct(moved), description: No axis is moved twice.}
  - {require: distinct(places), description: No position is taken twice.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input.permute(order)
  - holds: out.movedim(destination, source) == input
    description: Moving back restores the input.

examples:
  - title: Channels last, at any rank
    inputs: {x: [B, C, H, W]}
    program: movedim(1, -1)
    output: [B, H, W, C]
  - title: A move is not a swap
    code: |
      x = torch.ones(2, 3, 4)
      print(torch.movedim(x, 0, 2).shape, torch.transpose(x, 0, 2).shape)
    prints: torch.Size([3, 4, 2]) torch.Size([4, 3, 2])
