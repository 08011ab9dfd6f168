# A reduction over one axis, several, or all of them.
category: reduction
inputs:
  input: {empty: true, description: The values to reduce.}
outputs:
  out: {shape: reduced, memory: copy}
arguments:
  dim:
    type: [int, ints]
    nullable: true
    min: -rank
    max: rank - 1
    description: The axes to reduce. `None` and an empty list both mean all of them.
  keepdim: {type: bool, description: Leave each reduced axis in place with extent 1.}
let:
  rank: max(input.ndim, 1)
  axes: "[d % rank for d in listed(dim)] or range(rank)"
  reduced: "[1 if a in axes else n for a, n in enumerate(input.shape) if keepdim or a not in axes]"
constraints:
  - require: distinct(axes)
    description: No axis is named twice, under either sign.
