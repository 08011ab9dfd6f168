extends: _adaptive_avg_pool.yaml
signature: torch.nn.functional.adaptive_avg_pool2d(input, output_size)
summary: Cut the last two axes into a given grid of windows, and average each.
description: |
  With a size of 1 this is global average pooling, and the two axes stay, with extent 1. Otherwise each axis is cut as
  in `adaptive_avg_pool1d`, with windows that may overlap. An item of `output_size` may also be `None`, which keeps
  that axis as it is; the rules on this page cover numbers only.
reference: torch.nn.functional.adaptive_avg_pool2d

inputs:
  input: {shape: [..., H, W]}
let: {n: 2}
laws:
  - holds: out == input.mean((-2, -1), keepdim=True)
    when: output_size == [1, 1]
    description: A size of 1 is the mean of each channel.
  - holds: >-
      out.flatten(0, -3) == torch.nn.functional.adaptive_avg_pool1d(
      torch.nn.functional.adaptive_avg_pool1d(input.flatten(0, -3), output_size[1]).mT, output_size[0]).mT
    when: 0 not in output_size and input.ndim in [3, 4]
    description: It pools the rows, and then the columns.

related:
  - operator: avg_pool2d
    call: {kernel_size: "[H // output_size[0], W // output_size[1]]"}
    when: input.ndim in [3, 4] and 0 not in output_size and H % output_size[0] == 0 and W % output_size[1] == 0
    within: ours
    example: {input: [1, 6, 4], output_size: 2}
    expect: agree
    description: Where the new extents divide the old ones, it is an ordinary pool.

examples:
  - title: Global average pooling
    inputs: {x: [B, 512, H, W]}
    program: adaptive_avg_pool2d(1)
    output: [B, 512, 1, 1]
  - title: None keeps an axis
    code: print(adaptive_avg_pool2d(torch.tensor([[[1.0, 2, 3], [3, 4, 5]]]), (1, None)))
    prints: tensor([[[2., 3., 4.]]])
