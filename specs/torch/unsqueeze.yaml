signature: torch.unsqueeze(input, dim)
category: reshaping
summary: Add an axis of extent 1.
description: |
  `dim` is where the new axis stands *in the result*. So `-1` appends it, where Python's `list.insert(-1, …)` would
  put it before the last. Indexing with `None` does the same.
reference: torch.unsqueeze

inputs:
  input: {empty: true, description: Any tensor.}
outputs:
  out: {shape: "insert(input.shape, dim, 1)", memory: view, description: "The same elements, with one more axis."}
arguments:
  dim: {type: int, min: -input.ndim - 1, max: input.ndim, description: Where the new axis goes.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out.squeeze(dim) == input
    description: "`squeeze` undoes `unsqueeze`."

examples:
  - title: Add a channel axis
    inputs: {x: [B, L]}
    program: unsqueeze(1)
    output: [B, 1, L]
  - title: A row, then a column
    code: |
      x = torch.tensor([1, 2])
      print(torch.unsqueeze(x, 0).tolist(), x[None].tolist())
      print(torch.unsqueeze(x, -1).tolist(), x[:, None].tolist())
    prints: |
      [[1, 2]] [[1, 2]]
      [[1], [2]] [[1], [2]]
