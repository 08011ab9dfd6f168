# What var and std share.
extends: _reduce_axes.yaml
outputs:
  out: {dtype: real(input.dtype)}
arguments:
  correction:
    type: [int, float]
    nullable: true
    description: Taken off the count before dividing. `None` means 1.
let:
  count: prod(n for a, n in enumerate(input.shape) if a in axes)
dtypes: [floating, complex]
derivatives: 2
known:
  - kind: derivative
    when: dim == []
    reason: With an empty `dim` list the value covers every element, but the gradient is scaled as if there were one.
