extends: _avg_pool_divisor.yaml
signature: >-
  torch.nn.functional.avg_pool2d(input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True,
  divisor_override=None)
summary: Average each window that slides over the last two axes.
description: |
  By default the zeros of the padding count as data, so a padded blur darkens the border, and the corners most.
  `count_include_pad=False` divides by the number of real pixels instead, and `divisor_override=1` does not divide at
  all. The stride defaults to the window's size.
reference: torch.nn.functional.avg_pool2d

inputs:
  input: {shape: [..., C, H, W]}
let: {n: 2, size: [H, W]}
laws:
  - holds: >-
      out == torch.nn.functional.pad(input, [pad[1], pad[1], pad[0], pad[0]])
      .unfold(-2, span[0], step[0]).unfold(-2, span[1], step[1]).mean((-2, -1))
    when: count_include_pad and not ceil_mode and divisor_override is None
    description: Each result is the mean of its window.

examples:
  - title: Halve an image
    inputs: {x: [B, C, 2 * H, 2 * W]}
    program: avg_pool2d(2)
    output: [B, C, H, W]
  - title: Padding darkens the border
    code: print(avg_pool2d(torch.full((1, 3, 3), 9.0), 3, stride=1, padding=1))
    prints: |
      tensor([[[4., 6., 4.],
               [6., 9., 6.],
               [4., 6., 4.]]])
  - title: A sum pool
    code: print(avg_pool2d(torch.tensor([[[1.0, 2], [3, 4]]]), 2, divisor_override=1))
    prints: tensor([[[10.]]])
