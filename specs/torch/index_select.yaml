signature: torch.index_select(input, dim, index)
category: indexing
summary: Copy the slices at listed positions of one axis.
description: |
  One list of positions serves the whole tensor, where `gather` takes a position for each element. Positions may repeat
  and come in any order. The axis is kept, even if `index` is a single number with no axes.

  Unlike indexing with brackets, it refuses negative positions.
reference: torch.index_select

inputs:
  input: {empty: true, description: The tensor to read.}
  index:
    rank: {max: 1}
    empty: true
    dtype: [int32, int64]
    values: {min: 0, max: extent - 1}
    description: The positions.
outputs:
  out:
    shape: replace(input.shape, dim, picks) if input.ndim > 0 else []
    memory: copy
    description: The slices, in the order of `index`.
arguments:
  dim: {type: int, min: -axes, max: axes - 1, description: The axis to pick along.}
let:
  axes: max(input.ndim, 1)
  extent: input.shape[dim] if input.ndim > 0 else 1
  picks: prod(index.shape)
constraints:
  - {require: input.ndim > 0 or picks == 1, description: A tensor without axes is picked exactly once.}
  - {require: extent > 0 or picks == 0, description: There is a position to point at.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out.movedim(dim, 0) == input.movedim(dim, 0)[index.reshape(picks)]
    when: input.ndim > 0

examples:
  - title: Keep some tokens
    inputs: {x: [B, T, D], keep: {shape: [K], dtype: int64}}
    program: index_select(x, 1, keep)
    output: [B, K, D]
  - title: Columns, reordered and repeated
    code: |
      x = torch.tensor([[1, 2, 3], [4, 5, 6]])
      print(torch.index_select(x, 1, torch.tensor([2, 0, 0])).tolist())
      print(torch.index_select(x, 1, torch.tensor(2)).tolist())
    prints: |
      [[3, 1, 1], [6, 4, 4]]
      [[3], [6]]
  - title: No counting from the end
    code: torch.index_select(torch.ones(3), 0, torch.tensor([-1]))
    raises: IndexError
