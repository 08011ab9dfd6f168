extends: _stacking.yaml
signature: torch.column_stack(tensors)
summary: Join tensors side by side, with each vector as one column.
description: |
  A vector `[N]` first becomes a column `[N, 1]`, and a tensor without axes a 1 × 1 matrix. Then all are joined along
  axis 1. This is the way to mix single columns and whole tables; `hstack` refuses that mixture.
reference: torch.column_stack

let:
  axis: 1
  shapes: "[t.shape if t.ndim >= 2 else [prod(t.shape), 1] for t in tensors]"
laws:
  - holds: out == torch.cat([t.reshape(s) for t, s in zip(tensors, shapes)], 1)
related:
  - operator: hstack
    example: {tensors: [[3, 2], [3]]}
    expect: differ
    description: "`hstack` does not turn a vector into a column."

examples:
  - title: One more column
    inputs: {table: [N, D], column: [N]}
    program: column_stack([table, column])
    output: [N, D + 1]
  - title: Vectors become columns
    code: print(torch.column_stack([torch.tensor([1, 2, 3]), torch.tensor([4, 5, 6])]).tolist())
    prints: "[[1, 4], [2, 5], [3, 6]]"
