extends: _adaptive_avg_pool.yaml
signature: torch.nn.functional.adaptive_avg_pool3d(input, output_size)
summary: Cut the last three axes into a given grid of windows, and average each.
description: |
  With a size of 1 this is the mean of each channel's volume. Otherwise each axis is cut as in `adaptive_avg_pool1d`,
  with windows that may overlap. An item of `output_size` may also be `None`, which keeps that axis as it is; the rules
  on this page cover numbers only.
reference: torch.nn.functional.adaptive_avg_pool3d

inputs:
  input: {shape: [..., D, H, W]}
let: {n: 3}
laws:
  - holds: out == input.mean((-3, -2, -1), keepdim=True)
    when: output_size == [1, 1, 1]
    description: A size of 1 is the mean of each channel.
  - holds: out == reference(reference(input, [D, *output_size[1:]]), output_size)
    when: 0 not in output_size and input.ndim in [4, 5]
    description: It pools each slice, and then the depth.

examples:
  - title: One vector for a clip
    inputs: {video: [B, C, T, H, W]}
    program: adaptive_avg_pool3d(1)
    output: [B, C, 1, 1, 1]
  - title: None keeps an axis
    code: print(adaptive_avg_pool3d(torch.arange(8.0).view(1, 2, 2, 2), (None, 1, 1)).flatten())
    prints: tensor([1.5000, 5.5000])
