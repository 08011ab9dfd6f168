signature: torch.rot90(input, k=1, dims=(0, 1))
category: moving
summary: Turn a tensor by quarter turns in the plane of two axes.
description: |
  A positive `k` turns a printed matrix anticlockwise, and only `k` modulo 4 matters. The default plane is that of the
  **first** two axes, so an image with channels in front needs `dims=(-2, -1)`. The result is a copy, even for `k=0`.
reference: torch.rot90

inputs:
  input: {rank: {min: 2}, empty: true, description: The tensor to turn.}
outputs:
  out:
    shape: replace(replace(input.shape, a, input.shape[b]), b, input.shape[a]) if k % 2 == 1 else input.shape
    memory: copy
    description: The turned tensor.
arguments:
  k: {type: int, description: How many quarter turns to make.}
  dims:
    type: ints
    length: 2
    min: -input.ndim
    max: input.ndim - 1
    description: The plane. Swapping the two reverses the direction.
let:
  a: dims[0] % input.ndim
  b: dims[1] % input.ndim
constraints:
  - {require: a != b, description: The two axes differ.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out.rot90(-k, dims) == input
    description: Turning back restores the input.
  - holds: out == input.flip(b).transpose(a, b)
    when: k % 4 == 1
    description: A quarter turn is a flip and then a swap.

examples:
  - title: Portrait to landscape
    inputs: {x: [B, C, H, W]}
    program: rot90(1, [-2, -1])
    output: [B, C, W, H]
  - title: Anticlockwise, then clockwise
    code: |
      x = torch.tensor([[1, 2], [3, 4]])
      print(torch.rot90(x).tolist(), torch.rot90(x, -1).tolist())
    prints: "[[2, 4], [1, 3]] [[3, 1], [4, 2]]"
