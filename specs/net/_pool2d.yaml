# What max_pool2d and avg_pool2d share.
category: pooling

inputs:
  x: {shape: [..., C, H, W], rank: {max: 4}, description: "A batch of images, or a single one."}
outputs:
  out:
    shape: [..., C, (H + slack) // step + 1, (W + slack) // step + 1]
    memory: copy
    description: One value for each window and channel.
arguments:
  kernel_size: {type: int, min: 1, description: The side of a window.}
  stride: {type: int, min: 1, description: The step between windows; `None` makes it the side of a window.}
  padding: {type: int, min: 0, max: kernel_size // 2, description: The border on each side.}
let:
  step: kernel_size if stride is None else stride
  slack: 2 * padding - kernel_size
constraints:
  - {require: H + slack >= 0 and W + slack >= 0, description: A window fits inside the padded image.}
derivatives: 2
