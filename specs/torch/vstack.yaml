extends: _stacking.yaml
signature: torch.vstack(tensors)
summary: Join tensors one below another.
description: |
  The tensors are joined along axis 0. A vector first becomes one row, and a tensor without axes a 1 × 1 matrix, so
  the result always has at least two axes. That lets you append a vector to a matrix, which `cat` refuses.
reference: torch.vstack

let:
  axis: 0
  shapes: "[t.shape if t.ndim >= 2 else [1, prod(t.shape)] for t in tensors]"
laws:
  - holds: out == torch.cat([torch.atleast_2d(t) for t in tensors])
related:
  - operator: cat
    example: {tensors: [[3], [3]]}
    expect: differ
    description: They differ below two axes, where `cat` adds none.

examples:
  - title: One more row
    inputs: {table: [N, D], row: [D]}
    program: vstack([table, row])
    output: [N + 1, D]
  - title: Vectors become rows
    code: print(torch.vstack([torch.tensor([1, 2]), torch.tensor([3, 4])]).tolist())
    prints: "[[1, 2], [3, 4]]"
