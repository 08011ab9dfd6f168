extends: _avg_pool.yaml
signature: >-
  torch.nn.functional.avg_pool1d(input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True)
summary: Average each window that slides along the last axis.
description: |
  By default the zeros of the padding count as data, and pull both ends of a moving average towards 0.
  `count_include_pad=False` stops that. The short last window of `ceil_mode` is divided by its own length either way.

  int64 is accepted, and its averages are cut towards zero.
reference: torch.nn.functional.avg_pool1d

inputs:
  input: {shape: [..., C, L]}
let: {n: 1, size: [L]}
laws:
  - holds: out == torch.nn.functional.pad(input, padding * 2).unfold(-1, span[0], step[0]).mean(-1)
    when: count_include_pad and not ceil_mode
    description: Each result is the mean of its window.
  - holds: >-
      out == reference(input, kernel_size, stride, padding, ceil_mode)
      / reference(torch.ones_like(input), kernel_size, stride, padding, ceil_mode)
    when: not count_include_pad
    description: Without the padding, the divisor is the number of real elements in the window.

examples:
  - title: A moving average
    inputs: {x: [B, C, T]}
    program: avg_pool1d(5, stride=1, padding=2)
    output: [B, C, T]
  - title: Padding darkens the ends
    code: |
      x = torch.full((1, 4), 6.0)
      print(avg_pool1d(x, 3, stride=1, padding=1))
      print(avg_pool1d(x, 3, stride=1, padding=1, count_include_pad=False))
      print(avg_pool1d(x, 3, ceil_mode=True))
    prints: |
      tensor([[4., 6., 6., 4.]])
      tensor([[6., 6., 6., 6.]])
      tensor([[6., 6.]])
  - title: Integers are cut towards zero
    code: print(avg_pool1d(torch.tensor([[1, 2, -1, -2]]), 2))
    prints: tensor([[ 1, -1]])
  - title: There is no dilation
    description: torch's docstring states the limit on `padding` in terms of one.
    code: avg_pool1d(torch.ones(1, 8), 3, padding=2, dilation=2)
    raises: TypeError
