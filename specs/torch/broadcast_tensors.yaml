signature: torch.broadcast_tensors(*tensors)
category: reshaping
summary: Stretch several tensors to their common shape, without copying.
description: |
  Each result is its input as `broadcast_to` would stretch it, so its entries may share memory. The tensors are
  separate arguments, not a list. torch's docstring asks for one type, but dtypes may differ, and each keeps its own.
reference: torch.broadcast_tensors

inputs:
  tensors: {empty: true, dtype: any, description: The tensors to stretch.}
outputs:
  out:
    count: len(tensors)
    shape: broadcast([t.shape for t in tensors])
    dtype: tensors[i].dtype
    memory: view
    description: One tensor for each input.
constraints:
  - require: all(all(broadcastable(a.shape, b.shape) for b in tensors) for a in tensors)
    description: Lined up at the last axis, extents are equal or 1.
derivatives: 2
laws:
  - holds: tuple(out) == tuple(t.broadcast_to(out[0].shape) for t in tensors)

examples:
  - title: A column against a row
    inputs: {column: [M, 1], row: [N]}
    program: a, b = broadcast_tensors(column, row)
    output: [[M, N], [M, N]]
  - title: Dtypes are kept
    code: |
      a, b = torch.broadcast_tensors(torch.tensor([[1], [2]]), torch.tensor([0.5, 1.5]))
      print(a.tolist(), b.tolist())
    prints: "[[1, 1], [2, 2]] [[0.5, 1.5], [0.5, 1.5]]"
