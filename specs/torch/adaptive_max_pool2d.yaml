extends: _adaptive_max_pool.yaml
signature: torch.nn.functional.adaptive_max_pool2d(input, output_size, return_indices=False)
summary: Cut the last two axes into a given grid of windows, and keep the largest value of each.
description: |
  Each axis is cut as in `adaptive_max_pool1d`, so windows overlap unless the new extent divides the old one.
  A lone number gives a square, whatever the input's proportions. An item of `output_size` may also be `None`, which
  keeps that axis as it is; the rules on this page cover numbers only.
reference: torch.nn.functional.adaptive_max_pool2d

inputs:
  input: {shape: [..., C, H, W]}
let: {n: 2}
laws:
  - holds: >-
      out.flatten(0, -3) == torch.nn.functional.adaptive_max_pool1d(
      torch.nn.functional.adaptive_max_pool1d(input.flatten(0, -3), output_size[1]).mT, output_size[0]).mT
    when: 0 not in output_size
    description: It pools the rows, and then the columns.

examples:
  - title: Any image to a 7 by 7 grid
    inputs: {x: [B, C, H, W]}
    program: adaptive_max_pool2d(7)
    output: [B, C, 7, 7]
  - title: None keeps an axis
    code: print(adaptive_max_pool2d(torch.tensor([[[1.0, 5, 3], [4, 2, 6]]]), (1, None)))
    prints: tensor([[[4., 5., 6.]]])
