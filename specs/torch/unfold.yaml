extends: _blocks.yaml
signature: torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)
summary: Copy each sliding block of an image into a column.
description: |
  A column holds one block: channel by channel, and within a channel row by row. A convolution is then a matrix product
  with these columns. Note that `dilation` comes before `stride`, the other way round from a convolution. The method
  `Tensor.unfold` is a different operator.

  torch's docstring says that only four axes are supported, and warns that elements of the result may share memory. An
  image without a batch axis works too, and the result is a plain copy.
reference: torch.nn.functional.unfold

inputs:
  input: {shape: [..., C, H, W], rank: {max: 4}, empty: true, description: "An image, or a batch of them."}
outputs:
  out:
    shape: [..., C * prod(kernel_size), prod(blocks)]
    memory: copy
    description: One column for each block, in reading order.
let:
  image: [H, W]
constraints:
  - {require: "0 not in [C, H, W]", description: Only the batch may be empty.}
dtypes: [bool, floating, complex]
laws:
  - holds: >-
      out.sum(-2) == torch.nn.functional.conv2d(
      input, input.new_ones(1, C, *kernel_size), None, stride, padding, dilation).flatten(-3)
    description: Summing each column is a convolution with a filter of ones.

examples:
  - title: Patches for a vision transformer
    inputs: {x: [B, 3, 4 * H, 4 * W]}
    program: unfold(4, stride=4)
    output: [B, 48, H * W]
  - title: Two overlapping blocks, with no batch axis
    description: The 1 and the 4 lie in both blocks. Writing to one column leaves the other, and the image, alone.
    code: |
      image = torch.arange(6.0).reshape(1, 2, 3)
      columns = torch.nn.functional.unfold(image, 2)
      print(columns.T.tolist())
      columns[:, 0] = -1
      print(columns[:, 1].tolist(), image.min())
    prints: |
      [[0.0, 1.0, 3.0, 4.0], [1.0, 2.0, 4.0, 5.0]]
      [1.0, 2.0, 4.0, 5.0] tensor(0.)
