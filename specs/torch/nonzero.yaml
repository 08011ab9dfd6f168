signature: torch.nonzero(input, *, as_tuple=False)
category: indexing
summary: List the coordinates of the elements that are not zero.
description: |
  By default the result is a table with one row for each hit, in reading order, and it has two axes even for a vector.
  `as_tuple=True` gives its columns instead, which is the form that indexing takes, and the only one that NumPy's
  function of this name has. NaN counts as not zero.
reference: torch.nonzero

inputs:
  input: {empty: true, prepare: input * (torch.rand(input.shape) < 0.5), description: Any tensor.}
outputs:
  out:
    when: not as_tuple
    shape: [hits, input.ndim]
    dtype: int64
    description: One row of coordinates for each hit.
  columns:
    when: as_tuple
    count: max(input.ndim, 1)
    shape: [hits]
    dtype: int64
    description: One vector for each axis. A tensor without axes counts as a vector.
arguments:
  as_tuple: {type: bool, description: Whether to return one vector for each axis.}
let:
  hits: between(0, prod(input.shape))
dtypes: [all]
derivatives: 0
laws:
  - holds: torch.atleast_1d(input)[columns] == input[input != 0]
    when: as_tuple
    description: The coordinates lead to exactly the elements that are not zero.
  - holds: out.unbind(1) == input.nonzero(as_tuple=True)
    when: not as_tuple and input.ndim > 0

examples:
  - title: The pixels of a mask
    inputs: {mask: {shape: [H, W], dtype: bool}}
    program: rows, columns = nonzero(as_tuple=True)
  - title: As a table, and as a tuple
    code: |
      x = torch.tensor([[0, 3, 0], [5, 0, float("nan")]])
      print(torch.nonzero(x).tolist())
      print(torch.nonzero(x, as_tuple=True))
    prints: |
      [[0, 1], [1, 0], [1, 2]]
      (tensor([0, 1, 1]), tensor([1, 0, 2]))
