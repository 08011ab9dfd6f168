signature: torch.reshape(input, shape)
category: reshaping
summary: Lay the same elements out in another shape.
description: |
  Elements are read and written with the last axis moving fastest, so their order never changes. Reshaping `[2, 3]` to
  `[3, 2]` is therefore no transpose. One extent may be `-1`, and is then worked out from the others.

  The result is a view if the strides allow it, and otherwise a copy, without any notice. Do not count on a write to
  it reaching the input.
reference: torch.reshape

inputs:
  input: {empty: true, description: The tensor to lay out anew.}
outputs:
  out:
    shape: "[elements / given if n == -1 else n for n in shape]"
    description: A view where possible.
arguments:
  shape: {type: ints, min: -1, description: The new extents; -1 stands for whatever is left.}
let:
  elements: prod(input.shape)
  given: prod(n for n in shape if n != -1)
constraints:
  - require: len([n for n in shape if n == -1]) <= 1
    description: At most one extent is left open.
  - require: given > 0 and elements % given == 0 if -1 in shape else given == elements
    description: The number of elements stays the same. Beside a 0, any extent would do for -1, so that is refused.
dtypes: [all]
derivatives: 2
laws:
  - holds: out.flatten() == input.flatten()
    description: The order of the elements is kept.

examples:
  - title: Split features into heads
    inputs: {x: [B, T, 8 * D]}
    program: reshape([B, T, 8, -1])
    output: [B, T, 8, D]
  - title: Not a transpose
    code: |
      x = torch.tensor([[1, 2, 3], [4, 5, 6]])
      print(torch.reshape(x, (3, -1)).tolist())
      print(x.T.tolist())
    prints: |
      [[1, 2], [3, 4], [5, 6]]
      [[1, 4], [2, 5], [3, 6]]
  - title: A view or a copy, by the strides
    code: |
      x = torch.ones(2, 3)
      print(torch.reshape(x, (6,)).data_ptr() == x.data_ptr())
      print(torch.reshape(x.T, (6,)).data_ptr() == x.data_ptr())
    prints: |
      True
      False
  - title: An empty batch leaves -1 undecided
    code: torch.reshape(torch.ones(0, 3, 4), (0, -1))
    raises: RuntimeError
