signature: torch.unflatten(input, dim, sizes)
category: reshaping
summary: Expand one axis into several.
description: |
  This is the inverse of `flatten`. Only the axis that changes has to be spelled out, and one of its new extents may be
  `-1`. The last of `sizes` moves fastest, so `(2, 3)` and `(3, 2)` group the elements differently. Unlike `reshape`,
  it never has to copy.
reference: torch.unflatten

inputs:
  input: {rank: {min: 1}, empty: true, description: The tensor to reshape.}
outputs:
  out:
    shape: "[*input.shape[:axis], *[extent / given if n == -1 else n for n in sizes], *input.shape[axis + 1:]]"
    memory: view
    description: The same elements, with more axes.
arguments:
  dim: {type: int, min: -input.ndim, max: input.ndim - 1, description: The axis to expand.}
  sizes: {type: ints, min: -1, description: The extents that replace it; -1 stands for whatever is left.}
let:
  axis: dim % input.ndim
  extent: input.shape[dim]
  given: prod(n for n in sizes if n != -1)
constraints:
  - require: len(sizes) >= 1
    description: At least one axis takes the old one's place.
  - require: len([n for n in sizes if n == -1]) <= 1
    description: At most one extent is left open.
  - require: given > 0 and extent % given == 0 if -1 in sizes else given == extent
    description: The new extents multiply to the old one.
dtypes: [all]
derivatives: 2
laws:
  - holds: out.flatten(axis, axis + len(sizes) - 1) == input
    description: "`flatten` undoes `unflatten`."

examples:
  - title: Split features into heads
    inputs: {x: [B, T, 8 * D]}
    program: unflatten(-1, [8, -1])
    output: [B, T, 8, D]
  - title: Halves or pairs
    code: |
      print(torch.unflatten(torch.arange(6), 0, (2, -1)).tolist())
      print(torch.unflatten(torch.arange(6), 0, (-1, 2)).tolist())
    prints: |
      [[0, 1, 2], [3, 4, 5]]
      [[0, 1], [2, 3], [4, 5]]
