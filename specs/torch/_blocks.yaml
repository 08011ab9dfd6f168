# What unfold and fold share. Each defines `image`, the height and width that the window slides over.
category: moving

arguments:
  kernel_size: {type: [int, ints], length: 2, min: 1, description: The height and width of a block.}
  dilation: {type: [int, ints], length: 2, min: 1, description: The step between the pixels of one block.}
  padding: {type: [int, ints], length: 2, min: 0, description: The border on each side of the image.}
  stride: {type: [int, ints], length: 2, min: 1, description: The step from one block to the next.}
let:
  span: "[d * (k - 1) + 1 for k, d in zip(kernel_size, dilation)]"
  room: "[n + 2 * p - s for n, p, s in zip(image, padding, span)]"
  blocks: "[r // s + 1 for r, s in zip(room, stride)]"
constraints:
  - {require: min(room) >= 0, description: A block fits inside the padded image.}
derivatives: 2
