signature: global_avg_pool(x)
category: pooling
summary: Average each channel over all its positions.
description: |
  The averaged axes are dropped. Unlike after `flatten`, the width of the result does not depend on the size of the
  image, so one classifier serves every size.
reference: reference.py:global_avg_pool

inputs:
  x: {shape: [B, C, ...], rank: {min: 3}, description: "Sequences, images or volumes, with channels on axis 1."}
outputs:
  out: {shape: [B, C], memory: copy, description: One mean for each channel.}
dtypes: [floating, complex]
derivatives: 2
laws:
  - holds: out == x.mean(list(range(2, x.ndim)))

examples:
  - title: A classifier for images of any size
    inputs: {x: [B, 16, H, W]}
    program: |
      global_avg_pool()
      linear(10)
    output: [B, 10]
    parameter_count: 170
  - title: Two channels
    code: print(global_avg_pool(torch.tensor([[[1.0, 3.0], [10.0, 20.0]]])).tolist())
    prints: "[[2.0, 15.0]]"
