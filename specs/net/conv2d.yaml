signature: conv2d(x, out_channels, kernel_size, *, stride=1, padding=0, groups=1, bias=True)
category: convolution
summary: Slide a bank of learned square filters over an image.
description: |
  The number of input channels is read from `x`. An odd `kernel_size` $k$ with a `padding` of $(k - 1) / 2$ keeps the
  height and width. With a stride, rows and columns at the far edge that no filter reaches are dropped.

  The number of parameters does not depend on the size of the image.
reference: torch.nn.Conv2d

inputs:
  x: {shape: [..., C, H, W], rank: {max: 4}, description: "A batch of images, or a single one."}
outputs:
  out:
    shape: [..., out_channels, (H + slack) // stride + 1, (W + slack) // stride + 1]
    memory: copy
    description: One feature map for each filter.
arguments:
  in_channels: {type: int, value: C, description: Channels of the input.}
  out_channels: {type: int, min: 1, description: How many filters to learn.}
  kernel_size: {type: int, min: 1, description: The side of a filter.}
  stride: {type: int, min: 1, description: The step between positions.}
  padding: {type: int, min: 0, description: The border of zeros on each side.}
  groups: {type: int, min: 1, description: "How many separate sets the channels form, each with its own filters."}
  bias: {type: bool, description: Whether to add a learned offset to each map.}
let:
  slack: 2 * padding - kernel_size
constraints:
  - {require: C % groups == 0, description: The groups share the input channels evenly.}
  - {require: out_channels % groups == 0, description: The groups share the filters evenly.}
  - {require: H + slack >= 0 and W + slack >= 0, description: A filter fits inside the padded image.}
parameters:
  weight: {shape: [out_channels, C / groups, kernel_size, kernel_size], description: The filters.}
  bias: {shape: [out_channels], when: bias, description: The offsets.}
derivatives: 2
laws:
  - holds: out == torch.nn.functional.conv2d(x, module.weight, module.bias, stride, padding, 1, groups)

examples:
  - title: A small convolutional network
    description: >-
      A classifier for 28 × 28 grey images. The two convolutions have 80 and 1,168 parameters, and the two linear
      layers 25,120 and 330.
    inputs: {x: [B, 1, 28, 28]}
    program: |
      conv2d(8, 3, padding=1)
      relu()
      max_pool2d(2)
      conv2d(16, 3, padding=1)
      relu()
      max_pool2d(2)
      flatten()
      linear(32)
      relu()
      linear(10)
    output: [B, 10]
    parameter_count: 26698
  - title: Depthwise, then pointwise
    description: A full 3 × 3 convolution from 8 channels to 16 would take 1,152 weights.
    inputs: {x: [B, 8, 2 * H, 2 * W]}
    program: |
      conv2d(8, 3, stride=2, padding=1, groups=8, bias=False)
      conv2d(16, 1, bias=False)
    output: [B, 16, H, W]
    parameter_count: 200
