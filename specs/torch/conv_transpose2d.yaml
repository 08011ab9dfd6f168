extends: _conv_transpose.yaml
signature: >-
  torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1,
  dilation=1)
summary: Add a scaled copy of the filter to the output for each pixel, which enlarges an image.
description: |
  A strided `conv2d` maps several sizes to one, and `output_padding` picks which of them this operator returns to.
  Only the shape comes back, not the values.

  Where the filter's size is no multiple of the stride, the copies overlap unevenly and leave a chequerboard.
  The weight has its input channels first, and `groups` comes before `dilation`: both differ from `conv2d`.
reference: torch.nn.functional.conv_transpose2d

inputs:
  input: {shape: [..., C_in, H, W]}
  weight: {shape: [C_in, C_group, kH, kW]}
let: {n: 2, size: [H, W], kernel: [kH, kW]}

related:
  - operator: conv2d
    within: both
    example: {input: [2, 4, 4], weight: [2, 2, 3, 3]}
    expect: differ
    description: With a weight that fits both, one enlarges the image and the other shrinks it.

examples:
  - title: Down and up again with one weight
    inputs: {x: [B, 3, 2 * H, 2 * W], w: [8, 3, 3, 3]}
    program: |
      code = conv2d(x, w, stride=2, padding=1)
      conv_transpose2d(code, w, stride=2, padding=1, output_padding=1)
    output: [B, 3, 2 * H, 2 * W]
  - title: A chequerboard from a flat image
    code: print(conv_transpose2d(torch.ones(1, 2, 3), torch.ones(1, 1, 3, 3), stride=2, padding=1))
    prints: |
      tensor([[[1., 2., 1., 2., 1.],
               [2., 4., 2., 4., 2.],
               [1., 2., 1., 2., 1.]]])
  - title: Output padding needs a stride or a dilation
    description: torch's docstring gives no limit.
    code: conv_transpose2d(torch.ones(1, 2, 2), torch.ones(1, 1, 3, 3), output_padding=1)
    raises: RuntimeError
