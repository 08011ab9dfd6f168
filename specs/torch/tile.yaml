signature: torch.tile(input, dims)
category: moving
summary: Repeat a whole tensor along each axis.
description: |
  Despite its name, `dims` holds **counts** and not axes. It is lined up with the shape at the last axis: if it is
  shorter, the leading axes are left alone, and if it is longer, the result gains leading axes.

  The whole tensor repeats, as in 1 2 1 2. For 1 1 2 2, use `repeat_interleave`.
reference: torch.tile

inputs:
  input: {empty: true, description: The tensor to repeat.}
outputs:
  out: {shape: "[n * c for n, c in zip(extents, counts)]", memory: copy, description: The copies side by side.}
arguments:
  dims: {type: ints, description: How many copies to make along each of the last axes.}
let:
  extents: "[*[1 for d in range(len(dims) - input.ndim)], *input.shape]"
  counts: "[*[1 for d in range(input.ndim - len(dims))], *dims]"
constraints:
  - require: all(c >= 0 or n == 0 for n, c in zip(extents, counts))
    description: No count is negative. On an empty axis torch does not notice one.
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input.repeat(counts)
    description: "`Tensor.repeat` does the same, but wants a count for every axis."
related:
  - operator: repeat_interleave
    call: {repeats: "dims[0]", dim: -1}
    when: len(dims) == 1 and input.ndim > 0
    within: both
    example: {input: [3], dims: [2]}
    expect: differ
    description: The shapes agree, and the order of the elements does not.

examples:
  - title: A 2 × 3 mosaic of an image
    inputs: {x: [C, H, W]}
    program: tile([2, 3])
    output: [C, 2 * H, 3 * W]
  - title: More counts than axes
    code: |
      print(torch.tile(torch.tensor([1, 2]), (2,)).tolist())
      print(torch.tile(torch.tensor([1, 2]), (2, 1)).tolist())
    prints: |
      [1, 2, 1, 2]
      [[1, 2], [1, 2]]
