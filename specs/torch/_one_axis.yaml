# An operator that works along one axis. A tensor with no axes counts as having one, of extent 1.
inputs:
  input: {empty: true}
arguments:
  dim: {type: int, min: -rank, max: rank - 1, description: The axis to work along.}
let:
  rank: max(input.ndim, 1)
