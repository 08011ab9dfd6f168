extends: _adaptive_max_pool.yaml
signature: torch.nn.functional.adaptive_max_pool3d(input, output_size, return_indices=False)
summary: Cut the last three axes into a given grid of windows, and keep the largest value of each.
description: |
  Each axis is cut as in `adaptive_max_pool1d`, so windows overlap unless the new extent divides the old one.
  An item of `output_size` may also be `None`, which keeps that axis as it is; the rules on this page cover numbers
  only.
reference: torch.nn.functional.adaptive_max_pool3d

inputs:
  input: {shape: [..., C, D, H, W]}
let: {n: 3}
laws:
  - holds: out == reference(reference(input, [D, *output_size[1:]]), output_size)
    when: 0 not in output_size
    description: It pools each slice, and then the depth.

examples:
  - title: One value for each frame and channel
    inputs: {video: [B, C, T, H, W]}
    program: adaptive_max_pool3d([T, 1, 1])
    output: [B, C, T, 1, 1]
  - title: None keeps an axis
    code: print(adaptive_max_pool3d(torch.arange(8.0).view(1, 2, 2, 2), (None, 1, 1)).flatten())
    prints: tensor([3., 7.])
