category: pooling

inputs:
  input:
    rank: {max: n + 2}
    description: The batch axis may be left out.
outputs:
  out:
    shape: "[..., C, *output_size]"
    memory: copy
arguments:
  output_size:
    type: [int, ints]
    length: n
    min: 0
    description: The extents of the result's pooled axes. They may be larger than the input's.
dtypes: [floating]
derivatives: 2
known:
  - kind: derivative
    when: 0 in output_size
    reason: The forward pass accepts an extent of 0, and the backward pass then raises.
