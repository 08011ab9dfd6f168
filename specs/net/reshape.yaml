signature: reshape(x, shape)
category: shape
summary: Give each item of a batch a new shape.
description: |
  `shape` leaves the batch out, so elements never cross from one item to another. One extent may be `-1`, and is then
  worked out from the others. The order of the elements is kept, which makes this the inverse of `flatten`.
reference: reference.py:reshape

inputs:
  x: {shape: "[B, *rest]", description: A batch.}
outputs:
  out:
    shape: "[B, *[prod(rest) / given if n == -1 else n for n in shape]]"
    description: The same elements. A view where the strides allow it.
arguments:
  shape: {type: ints, min: -1, description: The new shape of one item; -1 stands for whatever is left.}
let:
  given: prod(n for n in shape if n != -1)
constraints:
  - require: len([n for n in shape if n == -1]) <= 1
    description: At most one extent is left open.
  - require: given > 0 and prod(rest) % given == 0 if -1 in shape else given == prod(rest)
    description: An item keeps its number of elements.
dtypes: [all]
derivatives: 2
laws:
  - {holds: out.reshape(x.shape) == x, description: The order of the elements is kept.}

examples:
  - title: From a code to feature maps
    inputs: {z: [B, 8]}
    program: |
      linear(64)
      reshape([-1, 4, 4])
    output: [B, 4, 4, 4]
    parameter_count: 576
  - title: The batch is not named
    code: print(reshape(torch.arange(8).reshape(2, 4), [2, -1]).tolist())
    prints: "[[[0, 1], [2, 3]], [[4, 5], [6, 7]]]"
