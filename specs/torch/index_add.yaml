extends: _number_range.yaml
signature: torch.index_add(input, dim, index, source, *, alpha=1)
category: indexing
summary: Add whole slices into a copy of a tensor, at listed positions of one axis.
description: |
  Slice $k$ of `source`, times `alpha`, is added at position $\text{index}_k$. So `index` points into `input`, although
  the docstring of `Tensor.index_add_` describes it as selecting from `source`.

  A position that is listed twice receives both slices. That is the difference from `x[index] += source`, which keeps
  only one.
reference: torch.index_add

inputs:
  input: {empty: true, description: The values to start from. It is not changed.}
  index:
    rank: {max: 1}
    empty: true
    dtype: [int32, int64]
    values: {min: 0, max: extent - 1}
    description: Where each slice goes.
  source: {empty: true, description: The slices to add.}
outputs:
  out: {shape: input.shape, memory: copy, description: "A copy of `input`, updated."}
arguments:
  dim: {type: int, min: -axes, max: axes - 1, description: The axis that `index` points along.}
  alpha: {type: [int, float], description: A factor for `source`.}
let:
  axes: max(input.ndim, 1)
  extent: input.shape[dim] if input.ndim > 0 else 1
  picks: prod(index.shape)
  target: input.dtype
  numbers: "[alpha]"
constraints:
  - require: source.shape == (replace(input.shape, dim, picks) if input.ndim > 0 else [])
    description: "`source` has one slice for each position, and is otherwise shaped like `input`."
  - {require: input.ndim > 0 or picks == 1, description: A tensor without axes takes exactly one position.}
  - {require: extent > 0 or picks == 0, description: There is a position to point at.}
  - require: fits or (input.ndim > 1 and 0 in source.shape)
    code: E_ARGUMENT
    description: The factor fits the dtype, unless there are no slices of numbers to scale.
sample: {alpha: [1, 2, -1, 0.5, 128, 300]}
dtypes: [all]
derivatives: 2
laws:
  - holds: >-
      out.movedim(dim, 0)
      == input.movedim(dim, 0).index_put((index.reshape(picks),), alpha * source.movedim(dim, 0), accumulate=True)
    when: input.ndim > 0

examples:
  - title: Sum the messages that reach each node
    inputs: {nodes: [N, D], targets: {shape: [E], dtype: int64}, messages: [E, D]}
    program: index_add(nodes, 0, targets, messages)
    output: [N, D]
  - title: A repeated position counts twice
    code: |
      x, index, ones = torch.zeros(3), torch.tensor([2, 2]), torch.ones(2)
      print(torch.index_add(x, 0, index, ones))
      x[index] += ones
      print(x)
    prints: |
      tensor([0., 0., 2.])
      tensor([0., 0., 1.])
