signature: torch.diagonal(input, offset=0, dim1=0, dim2=1)
category: indexing
summary: View a diagonal of the matrices that two axes span.
description: |
  Both axes are removed, and the diagonal becomes the **last** axis. The defaults are the *first* two axes, so a batch
  of matrices needs `dim1=-2, dim2=-1`; without them a result still comes, and is not the one you meant.

  A positive `offset` moves above the main diagonal. One that misses the matrix gives an empty result and no error.
reference: torch.diagonal

inputs:
  input: {rank: {min: 2}, empty: true, description: The matrices.}
outputs:
  out: {shape: "[*others, max(length, 0)]", memory: view, description: The diagonals.}
arguments:
  offset: {type: int, description: "Which diagonal: 0 is the main one, and positive ones lie above it."}
  dim1: {type: int, min: -input.ndim, max: input.ndim - 1, description: The axis of the rows.}
  dim2: {type: int, min: -input.ndim, max: input.ndim - 1, description: The axis of the columns.}
let:
  plane: "[dim1 % input.ndim, dim2 % input.ndim]"
  others: "[n for d, n in enumerate(input.shape) if d not in plane]"
  length: min(input.shape[dim1] + min(offset, 0), input.shape[dim2] - max(offset, 0))
constraints:
  - {require: distinct(plane), description: The two axes differ.}
dtypes: [all]
derivatives: 2
laws:
  - holds: >-
      out == input.movedim(plane, [-2, -1])[
      ..., torch.arange(out.shape[-1]) - min(offset, 0), torch.arange(out.shape[-1]) + max(offset, 0)]
    description: Entry $k$ lies $k$ rows and $k$ columns on from where the diagonal starts.

examples:
  - title: The diagonals of a batch
    inputs: {x: [B, N, N]}
    program: diagonal(dim1=-2, dim2=-1)
    output: [B, N]
  - title: On, above and far from the main diagonal
    code: |
      x = torch.arange(9).reshape(3, 3)
      print([torch.diagonal(x, offset).tolist() for offset in (0, 1, -2, 5)])
    prints: "[[0, 4, 8], [1, 5], [6], []]"
  - title: The defaults on a batch
    code: print(torch.diagonal(torch.ones(8, 3, 3)).shape)
    prints: torch.Size([3, 3])
