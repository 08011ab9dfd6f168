extends: _conv.yaml
signature: torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)
summary: Slide a bank of filters over the last two axes.
description: |
  Each output channel is the sum, over the input channels of its group, of a correlation: the filter is not reversed.
  With `groups` equal to the number of input channels, every channel is filtered on its own (a depthwise convolution).

  The output size rounds down, so rows and columns that do not fill a last window are never read, and two input sizes
  can give the same output size. `padding='same'` refuses a stride. A pair is always (height, width), and no pair pads
  the two sides of one axis differently.
reference: torch.nn.functional.conv2d

inputs:
  input: {shape: [..., C_in, H, W]}
  weight: {shape: [C_out, C_in / groups, kH, kW]}
let: {n: 2, size: [H, W], kernel: [kH, kW]}
laws:
  - holds: >-
      out == torch.einsum('...gchwij,gocij->...gohw',
      input.unflatten(-3, (groups, -1)).unfold(-2, span[0], stride[0]).unfold(-2, span[1], stride[1])
      [..., ::dilation[0], ::dilation[1]],
      weight.unflatten(0, (groups, -1))).flatten(-4, -3)
    when: bias is None and sum(added) == 0
    description: Each result is the dot product of a window with a filter of its group.

examples:
  - title: A depthwise separable block
    inputs: {x: [B, 32, 2 * H, 2 * W], depthwise: [32, 1, 3, 3], pointwise: [64, 32, 1, 1]}
    program: |
      y = conv2d(x, depthwise, stride=2, padding=1, groups=32)
      conv2d(y, pointwise)
    output: [B, 64, H, W]
  - title: Keep the size with a dilated filter
    inputs: {x: [B, 3, H, W], w: [8, 3, 3, 5]}
    program: conv2d(x, w, padding='same', dilation=2)
    output: [B, 8, H, W]
  - title: Count the neighbours
    code: print(conv2d(torch.ones(1, 3, 3), torch.ones(1, 1, 3, 3), padding=1))
    prints: |
      tensor([[[4., 6., 4.],
               [6., 9., 6.],
               [4., 6., 4.]]])
  - title: No stride with 'same'
    code: conv2d(torch.ones(1, 4, 4), torch.ones(1, 1, 3, 3), stride=2, padding="same")
    raises: RuntimeError
