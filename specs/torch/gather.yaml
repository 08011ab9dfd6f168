extends: _elementwise_index.yaml
signature: torch.gather(input, dim, index, *, sparse_grad=False)
summary: Pick one element along an axis for each entry of an index tensor.
description: |
  The result has the shape of `index`. Each entry replaces one coordinate and keeps the others: for a matrix and
  `dim=1`, $\text{out}_{r,c} = \text{input}_{r,\,\text{index}_{r,c}}$.

  **Nothing broadcasts.** If `index` is smaller on another axis, the rest of the input is silently ignored;
  `take_along_dim` broadcasts instead. torch's docstring asks for int64 indices, but int32 works too.
reference: torch.gather

inputs:
  input: {description: The tensor to read.}
outputs:
  out: {shape: index.shape, memory: copy, description: The picked elements.}
arguments:
  sparse_grad: {type: bool, description: Whether the gradient of `input` is a sparse tensor.}
let:
  covered: replace(picks, dim, extents[dim])
dtypes: [all]
derivatives: 2
known:
  - kind: derivative
    when: sparse_grad and input.ndim == 0 and index.ndim > 1
    reason: For a lone number and an empty index of several axes, making the sparse gradient raises.
laws:
  - holds: out == input[tuple(slice(n) for n in covered)].take_along_dim(index.long(), dim)
    when: not idle and input.ndim > 0 and index.ndim > 0
    description: It is `take_along_dim` on the part of the input that `index` covers.
related:
  - operator: take_along_dim
    call: {indices: index}
    within: both
    example: {input: [2, 3], dim: 1, index: [1, 1]}
    expect: differ
    description: An axis of extent 1 in the index reads only the first row here, and every row there.

examples:
  - title: The score of each target token
    inputs: {scores: [B, T, V], targets: {shape: [B, T, 1], dtype: int64}}
    program: gather(scores, -1, targets)
    output: [B, T, 1]
  - title: One score for each row, with int32 indices
    code: |
      scores = torch.tensor([[5, 7], [9, 4]])
      print(torch.gather(scores, 1, torch.tensor([[1], [0]], dtype=torch.int32)).tolist())
    prints: "[[7], [9]]"
  - title: A short index drops rows
    code: print(torch.gather(torch.tensor([[5, 7], [9, 4]]), 1, torch.tensor([[1]])).tolist())
    prints: "[[7]]"
  - title: No counting from the end
    code: torch.gather(torch.ones(3), 0, torch.tensor([-1]))
    raises: RuntimeError
