signature: torch.argwhere(input)
category: indexing
summary: Tabulate the coordinates of the elements that are not zero.
description: |
  This is NumPy's name for what `nonzero` does by default: one row for each hit, in reading order. The table does not
  work as an index, because `x[table]` takes every number in it for a position on axis 0. Index with its columns.
reference: torch.argwhere

inputs:
  input: {empty: true, prepare: input * (torch.rand(input.shape) < 0.5), description: Any tensor.}
outputs:
  out:
    shape: [between(0, prod(input.shape)), input.ndim]
    dtype: int64
    description: One row of coordinates for each hit.
dtypes: [all]
derivatives: 0
laws:
  - holds: input[out.unbind(1)] == input[input != 0]
    when: input.ndim > 0
    description: The coordinates lead to exactly the elements that are not zero.
related:
  - {operator: nonzero, example: {input: [2, 3]}, expect: agree}

examples:
  - title: The pixels of a mask
    inputs: {mask: {shape: [H, W], dtype: bool}}
    program: argwhere()
  - title: Index with the columns, and not the table
    code: |
      x = torch.tensor([[0, 3], [5, 0]])
      table = torch.argwhere(x)
      print(table.tolist(), x[table.unbind(1)], x[table].shape)
    prints: "[[0, 1], [1, 0]] tensor([3, 5]) torch.Size([2, 2, 2])"
