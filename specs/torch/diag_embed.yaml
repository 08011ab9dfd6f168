signature: torch.diag_embed(input, offset=0, dim1=-2, dim2=-1)
category: moving
summary: Spread each vector along the last axis over the diagonal of a matrix of zeros.
description: |
  The matrices are square, and grow by the size of `offset` so that the whole vector fits. `dim1` and `dim2` are axes
  of the **result**. They default to the last two, whereas those of the inverse, `diagonal`, default to the first two.
reference: torch.diag_embed

inputs:
  input: {shape: [..., N], empty: true, description: The vectors.}
outputs:
  out:
    shape: insert(insert(input.shape[:-1], min(plane), side), max(plane), side)
    memory: copy
    description: The matrices.
arguments:
  offset: {type: int, description: "Which diagonal: 0 is the main one, and positive ones lie above it."}
  dim1: {type: int, min: -axes, max: axes - 1, description: The result's axis of rows.}
  dim2: {type: int, min: -axes, max: axes - 1, description: The result's axis of columns.}
let:
  axes: input.ndim + 1
  plane: "[dim1 % axes, dim2 % axes]"
  side: N + abs(offset)
constraints:
  - {require: distinct(plane), description: The two axes differ.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out.diagonal(offset, dim1, dim2) == input
    description: "`diagonal` reads the vectors back."
  - holds: out.count_nonzero() == input.count_nonzero()
    description: Everything else is zero.

examples:
  - title: Variances to covariance matrices
    inputs: {x: [B, N]}
    program: diag_embed()
    output: [B, N, N]
  - title: One above the main diagonal
    code: print(torch.diag_embed(torch.tensor([1, 2]), offset=1).tolist())
    prints: "[[0, 1, 0], [0, 0, 2], [0, 0, 0]]"
