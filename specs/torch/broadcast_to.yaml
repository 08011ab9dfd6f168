signature: torch.broadcast_to(input, size)
category: reshaping
summary: Stretch axes of extent 1, and add leading axes, without copying.
description: |
  Shapes are lined up at their **last** axis. An axis of extent 1 may take any extent, new axes may be added in front,
  and `-1` keeps an existing axis as it is.

  A stretched axis has stride 0: all its entries are one place in memory, so a write to one shows in all. `tile` makes
  real copies. torch's docstring calls the second parameter `shape`, but the keyword that works is `size`.
reference: torch.broadcast_to

inputs:
  input: {empty: true, description: The tensor to stretch.}
outputs:
  out:
    shape: stretched
    memory: view
    description: The stretched tensor.
arguments:
  size: {type: ints, description: The shape wanted; -1 keeps an extent.}
let:
  added: len(size) - input.ndim
  pairs: zip(input.shape, size[added:])
  stretched: "[*size[:added], *[old if new == -1 else new for old, new in pairs]]"
constraints:
  - {require: added >= 0, description: No axis is dropped.}
  - require: all(old == 1 or new == old or new == -1 for old, new in pairs)
    description: Only an extent of 1 changes.
  - require: all(n >= 0 for n in stretched) or 0 in stretched
    description: No extent is negative. In particular, a new axis has no extent for -1 to keep.
  - require: all(n >= 0 for n in stretched)
    enforced: false
    description: Nor in an empty result. There torch may not check, and then makes a tensor with a negative extent.
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input * torch.ones_like(out)
    description: It is the broadcasting that arithmetic does.

examples:
  - title: One table of positions for the whole batch
    inputs: {x: [T, D]}
    program: broadcast_to([8, -1, -1])
    output: [8, T, D]
  - title: Both rows are the same memory
    code: |
      y = torch.broadcast_to(torch.tensor([1, 2, 3]), size=(2, 3))
      y[0, 0] = 9
      print(y.tolist(), y.stride())
    prints: "[[9, 2, 3], [9, 2, 3]] (0, 1)"
  - title: The documented keyword is refused
    code: torch.broadcast_to(torch.ones(3), shape=(2, 3))
    raises: TypeError
  - title: A negative extent slips into an empty result
    code: print(torch.broadcast_to(torch.ones(1, 1), (-2, 0)).shape)
    prints: torch.Size([-2, 0])
