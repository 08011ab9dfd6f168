# What gather and the scatters share: an index with one entry for each element that is read or written.
category: indexing

inputs:
  input: {empty: true}
  index:
    empty: true
    dtype: [int32, int64]
    values: {min: 0, max: "extents[dim] - 1"}
    description: Positions along `dim`. Negative ones are refused.
arguments:
  dim: {type: int, min: -len(extents), max: len(extents) - 1, description: The axis that `index` points along.}
let:
  extents: input.shape if input.ndim > 0 else [1]
  picks: index.shape if index.ndim > 0 else [1]
  idle: 0 in index.shape
constraints:
  - require: idle or len(picks) == len(extents)
    description: The ranks agree, with no axes counting as one. The shape of an empty `index` is not checked.
  - require: idle or all(p <= n for p, n in zip(remove(picks, dim), remove(extents, dim)))
    description: On every other axis, `index` is no larger than `input`.
  - require: idle or extents[dim] > 0
    description: There is a position to point at.
