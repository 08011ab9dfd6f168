signature: torch.masked_select(input, mask)
category: indexing
summary: Collect the elements at which a mask is true into a vector.
description: |
  The result is always flat, and its length depends on the mask. To keep the shape, use `where` or `masked_fill`.

  The two tensors broadcast, lined up at the **last** axis. So a vector as the mask of a matrix chooses columns,
  whereas in `x[mask]` it chooses rows.
reference: torch.masked_select

inputs:
  input: {empty: true, description: The tensor to read.}
  mask: {empty: true, dtype: [bool], description: True where an element is wanted.}
outputs:
  out: {shape: "[between(0, prod(common))]", memory: copy, description: "The chosen elements, in reading order."}
let:
  common: broadcast(input.shape, mask.shape)
constraints:
  - {require: "broadcastable(input.shape, mask.shape)", description: The shapes broadcast.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input.expand(common)[mask.expand(common)]

examples:
  - title: The losses of the real tokens
    inputs: {losses: [B, T], real: {shape: [B, T], dtype: bool}}
    program: masked_select(losses, real)
  - title: Columns here, rows in brackets
    code: |
      x, mask = torch.tensor([[1, 2], [3, 4]]), torch.tensor([True, False])
      print(torch.masked_select(x, mask).tolist(), x[mask].tolist())
    prints: "[1, 3] [[1, 2]]"
