signature: torch.flatten(input, start_dim=0, end_dim=-1)
category: reshaping
summary: Merge a run of neighbouring axes into one.
description: |
  The run includes **both** ends, unlike a Python slice. By default it is every axis, the batch too, whereas the module
  `torch.nn.Flatten` starts at axis 1. A tensor without axes comes out as a vector of one element.

  As with `reshape`, the result is a view if the strides allow it, and otherwise a copy.
reference: torch.flatten

inputs:
  input: {empty: true, description: The tensor to flatten.}
outputs:
  out:
    shape: "[*input.shape[:first], prod(input.shape[first:last + 1]), *input.shape[last + 1:]]"
    description: A view where possible.
arguments:
  start_dim: {type: int, min: -axes, max: axes - 1, description: The first axis to merge.}
  end_dim: {type: int, min: -axes, max: axes - 1, description: The last axis to merge.}
let:
  axes: max(input.ndim, 1)
  first: start_dim % axes
  last: end_dim % axes
constraints:
  - require: first <= last
    description: The run does not go backwards.
dtypes: [all]
derivatives: 2
laws:
  - holds: out.reshape(input.shape) == input
    description: The order of the elements is kept.

examples:
  - title: Feature maps to one vector for each image
    inputs: {x: [B, C, H, W]}
    program: flatten(1)
    output: [B, C * H * W]
  - title: The function and the module start at different axes
    code: |
      x = torch.arange(8).reshape(2, 2, 2)
      print(torch.flatten(x).tolist())
      print(torch.nn.Flatten()(x).tolist())
    prints: |
      [0, 1, 2, 3, 4, 5, 6, 7]
      [[0, 1, 2, 3], [4, 5, 6, 7]]
