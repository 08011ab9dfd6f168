signature: torch.flip(input, dims)
category: moving
summary: Reverse the order of the elements along some axes.
description: |
  torch has no negative strides, so the slice `[::-1]` is refused and this function takes its place. For the same
  reason the result is always a copy. `dims` must be a list or a tuple, even for one axis.
reference: torch.flip

inputs:
  input: {empty: true, description: The tensor to reverse.}
outputs:
  out: {shape: input.shape, memory: copy, description: The reversed tensor.}
arguments:
  dims: {type: ints, min: -axes, max: axes - 1, description: The axes to reverse.}
let:
  axes: max(input.ndim, 1)
constraints:
  - {require: "distinct([d % axes for d in dims])", description: No axis is named twice.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out.flip(dims) == input
    description: Flipping twice changes nothing.
  - holds: out.select(dims[0], 0) == input.select(dims[0], -1)
    when: len(dims) == 1 and input.ndim > 0 and input.shape[dims[0]] > 0
    description: The last slice comes first.

examples:
  - title: Mirror a batch of images
    inputs: {x: [B, C, H, W]}
    program: flip([-1])
    output: [B, C, H, W]
  - title: One axis, then both
    code: |
      x = torch.tensor([[1, 2, 3], [4, 5, 6]])
      print(torch.flip(x, [1]).tolist())
      print(torch.flip(x, [0, 1]).tolist())
    prints: |
      [[3, 2, 1], [6, 5, 4]]
      [[6, 5, 4], [3, 2, 1]]
  - title: A slice cannot do it
    code: torch.arange(3)[::-1]
    raises: ValueError
