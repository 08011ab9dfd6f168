signature: concat(*x, axis=1)
category: shape
summary: Place two or more tensors end to end along one axis.
description: |
  The tensors are separate arguments, not a list, and by default it is the feature axis that grows. With `axis=0` two
  batches of `B` become one of `2*B`, which `chunk` can take apart again.
reference: reference.py:concat

inputs:
  x: {description: "The tensors to join, in order."}
outputs:
  out:
    shape: replace(x[0].shape, axis, sum(t.shape[axis] for t in x))
    memory: copy
    description: The joined tensor.
arguments:
  axis: {type: int, min: 0, max: "x[0].ndim - 1", description: The axis that grows.}
constraints:
  - require: len(x) >= 2
    description: There is something to join.
  - require: all(t.ndim == x[0].ndim for t in x)
    description: The ranks agree.
  - require: all(remove(t.shape, axis) == remove(x[0].shape, axis) for t in x)
    description: Every other axis agrees.
dtypes: [all]
derivatives: 2
noncontiguous: true
laws:
  - holds: out.split([t.shape[axis] for t in x], axis) == tuple(x)
    description: Cutting at the seams gives the inputs back.

examples:
  - title: Two inputs with symbolic widths
    inputs: {a: [B, M], b: [B, N]}
    program: concat(a, b)
    output: [B, M + N]
  - title: Batches that may differ in size
    inputs: {a: [B, 4], b: [N, 4]}
    program: concat(a, b)
    raises: E_CONSTRAINT
  - title: Side by side
    code: print(concat(torch.tensor([[1], [2]]), torch.tensor([[3, 4], [5, 6]])).tolist())
    prints: "[[1, 3, 4], [2, 5, 6]]"
