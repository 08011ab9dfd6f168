extends: _avg_pool_divisor.yaml
signature: >-
  torch.nn.functional.avg_pool3d(input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True,
  divisor_override=None)
summary: Average each window that slides through the last three axes.
description: |
  Stricter than its 1d and 2d siblings in two ways: the window has to fit the input before any padding, and the CPU has
  no kernel for float16 or bfloat16. As with them, padding counts as data unless `count_include_pad=False`.
reference: torch.nn.functional.avg_pool3d

inputs:
  input: {shape: [..., C, D, H, W]}
let: {n: 3, size: [D, H, W]}
constraints:
  - require: all(kernel_size[a] <= size[a] for a in range(n))
    description: The window fits the input without its padding.
dtypes: [int64, float32, float64]
laws:
  - holds: >-
      out == torch.nn.functional.pad(input, [pad[2], pad[2], pad[1], pad[1], pad[0], pad[0]])
      .unfold(-3, span[0], step[0]).unfold(-3, span[1], step[1]).unfold(-3, span[2], step[2]).mean((-3, -2, -1))
    when: count_include_pad and not ceil_mode and divisor_override is None
    description: Each result is the mean of its window.

examples:
  - title: Halve a volume
    description: The channels stay. torch's docstring says that their number is divided by the first stride.
    inputs: {x: [B, C, 2 * D, 2 * H, 2 * W]}
    program: avg_pool3d(2)
    output: [B, C, D, H, W]
  - title: The mean of a cube
    code: print(avg_pool3d(torch.arange(8.0).view(1, 2, 2, 2), 2))
    prints: tensor([[[[3.5000]]]])
  - title: Padding does not make room for the window
    description: The same call works in two dimensions. torch's docstring does not mention the limit.
    code: |
      avg_pool2d(torch.ones(1, 2, 2), 3, padding=1)
      avg_pool3d(torch.ones(1, 2, 2, 2), 3, padding=1)
    raises: RuntimeError
