signature: torch.select(input, dim, index)
category: indexing
summary: Take the slice at one position of an axis, dropping that axis.
description: |
  `select(x, 1, k)` is `x[:, k]`, for code in which the axis is a variable. The result is a view with one axis fewer.
  To keep the axis use `narrow`, and for several positions `index_select`, which copies.
reference: torch.select

inputs:
  input: {rank: {min: 1}, empty: true, description: The tensor to slice.}
outputs:
  out: {shape: "remove(input.shape, dim)", memory: view, description: The slice.}
arguments:
  dim: {type: int, min: -input.ndim, max: input.ndim - 1, description: The axis to drop.}
  index:
    type: int
    min: -input.shape[dim]
    max: input.shape[dim] - 1
    description: The position; a negative one counts from the end.
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input.unbind(dim)[index]

examples:
  - title: The last token of each sequence
    inputs: {x: [B, T, D]}
    program: select(1, -1)
    output: [B, D]
  - title: Clear a column through the view
    code: |
      x = torch.tensor([[1, 2, 3], [4, 5, 6]])
      print(torch.select(x, 1, 1))
      torch.select(x, 1, 1).zero_()
      print(x.tolist())
    prints: |
      tensor([2, 5])
      [[1, 0, 3], [4, 0, 6]]
