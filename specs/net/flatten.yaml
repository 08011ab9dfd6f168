signature: flatten(x)
category: shape
summary: Merge every axis after the batch into one.
description: |
  The batch stays, which is not so in `torch.flatten`. The last axis moves fastest, so an image is listed channel by
  channel. A `linear` that follows is tied to one size of image; after `global_avg_pool` it is not.
reference: reference.py:flatten

inputs:
  x: {shape: "[B, *rest]", rank: {min: 2}, description: A batch.}
outputs:
  out: {shape: [B, prod(rest)], description: One vector for each item. A view where the strides allow it.}
dtypes: [all]
derivatives: 2
laws:
  - {holds: out.reshape(x.shape) == x, description: The order of the elements is kept.}
related:
  - operator: torch/flatten
    call: {input: x}
    within: ours
    example: {x: [2, 3, 4]}
    expect: differ
    description: By default torch merges the batch too.

examples:
  - title: Feature maps to vectors
    inputs: {x: [B, C, H, W]}
    program: flatten()
    output: [B, C * H * W]
  - title: Two items
    code: print(flatten(torch.arange(8).reshape(2, 2, 2)).tolist())
    prints: "[[0, 1, 2, 3], [4, 5, 6, 7]]"
