signature: torch.roll(input, shifts, dims=None)
category: moving
summary: Shift elements along axes, and bring those that fall off back in at the other end.
description: |
  A positive shift moves elements towards higher positions. Without `dims`, the tensor rolls as **one flat sequence**,
  so elements cross from one row into the next.

  Each axis needs a shift of its own: one number is not shared among several. An axis may be named twice, and its
  shifts then add up.
reference: torch.roll

inputs:
  input: {empty: true, description: The tensor to roll.}
outputs:
  out: {shape: input.shape, memory: copy, description: The rolled tensor.}
arguments:
  shifts: {type: [int, ints], description: How far to move along each axis.}
  dims:
    type: [int, ints]
    min: -input.ndim if filled else None
    max: input.ndim - 1 if filled else None
    description: The axes, or `None` to roll the flattened tensor. They are not checked for an empty tensor.
let:
  filled: prod(input.shape) > 0
constraints:
  - require: len(listed(shifts)) == max(len(listed(dims)), 1)
    description: One shift for each axis, or a single one if no axis is named.
dtypes: [all]
derivatives: 2
laws:
  - holds: out.roll([-s for s in shifts] if isinstance(shifts, list) else -shifts, dims) == input
    description: The opposite shifts restore the input.
  - holds: out.select(dims, shifts % input.shape[dims]) == input.select(dims, 0)
    when: filled and dims is not None and not is_list(dims) and not is_list(shifts)
    description: The first slice lands at position `shifts`.

examples:
  - title: Shift the windows of an image
    inputs: {x: [B, H, W, C]}
    program: roll([-3, -3], dims=[1, 2])
    output: [B, H, W, C]
  - title: With an axis, and without
    code: |
      x = torch.tensor([[1, 2, 3], [4, 5, 6]])
      print(torch.roll(x, 1, dims=1).tolist())
      print(torch.roll(x, 1).tolist())
    prints: |
      [[3, 1, 2], [6, 4, 5]]
      [[6, 1, 2], [3, 4, 5]]
