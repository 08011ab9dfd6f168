extends: _max_pool.yaml
signature: >-
  torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False,
  return_indices=False)
summary: Keep the largest value of each window that slides over the last two axes.
description: |
  The stride defaults to the window's size, and an odd last row or column is dropped unless `ceil_mode` is set.
  Even then, a window that would start past the end of the input is left out.

  An index is one number, $\text{row} \cdot W + \text{column}$, counted afresh in each channel. Padding may be at most
  half of `kernel_size` however large the dilation, so a dilated pool cannot keep the size of its input.
reference: torch.nn.functional.max_pool2d

inputs:
  input: {shape: [..., C, H, W]}
let: {n: 2, size: [H, W]}
laws:
  - holds: >-
      out == torch.nn.functional.pad(input, [pad[1], overhang[1], pad[0], overhang[0]], value=-math.inf)
      .unfold(-2, span[0], step[0]).unfold(-2, span[1], step[1])[..., ::dilation[0], ::dilation[1]].amax((-2, -1))
    when: prod(span) <= 4096
    description: Each result is the maximum of its window. Vast windows are left out, as padding for them is costly.

related:
  - operator: avg_pool2d
    when: not return_indices and dilation == [1, 1]
    example: {input: [1, 5, 5], kernel_size: 2}
    expect: differ
    description: The same windows, averaged.

examples:
  - title: The pool at the start of a ResNet
    inputs: {x: [B, 64, 2 * H, 2 * W]}
    program: max_pool2d(3, stride=2, padding=1)
    output: [B, 64, H, W]
  - title: Indices are flat
    code: |
      x = torch.tensor([[[1.0, 2, 8, 3], [4, 7, 5, 6]]])
      print(*max_pool2d(x, 2, return_indices=True))
    prints: tensor([[[7., 8.]]]) tensor([[[5, 2]]])
  - title: ceil_mode is not just a ceiling
    description: The ceiling that torch's docstring describes would give $\lceil 5 / 2 \rceil + 1 = 4$ on each axis.
    code: print(max_pool2d(torch.ones(1, 5, 5), 2, padding=1, ceil_mode=True).shape)
    prints: torch.Size([1, 3, 3])
  - title: Dilation allows no more padding
    description: The window spans 5, and still the limit is `3 // 2`.
    code: max_pool2d(torch.ones(1, 8, 8), 3, stride=1, padding=2, dilation=2)
    raises: RuntimeError
