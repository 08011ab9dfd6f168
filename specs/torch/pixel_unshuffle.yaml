signature: torch.nn.functional.pixel_unshuffle(input, downscale_factor)
category: moving
summary: Trade resolution for channels, by folding each block of pixels into channels.
description: |
  With a factor $r$, each $r \times r$ block of one channel is read row by row into $r^2$ consecutive channels. Unlike
  pooling it loses nothing, and `pixel_shuffle` restores the input. Edges that do not fill a block are an error.
reference: torch.nn.functional.pixel_unshuffle

inputs:
  input: {shape: [..., C, H, W], empty: true, description: "Images, with any number of batch axes."}
outputs:
  out: {shape: [..., C * r * r, H / r, W / r], memory: copy, description: The smaller images.}
arguments:
  downscale_factor: {type: int, min: 1, description: The side of a block.}
let: {r: downscale_factor}
constraints:
  - {require: H % r == 0, description: The height is a whole number of blocks.}
  - {require: W % r == 0, description: So is the width.}
dtypes: [all]
derivatives: 2
laws:
  - holds: torch.nn.functional.pixel_shuffle(out, r) == input
    description: "`pixel_shuffle` undoes it."
    when: prod(input.shape) > 0
known:
  - kind: shape
    when: prod(input.shape) == 0 and r > 1
    reason: torch hands an empty tensor back in the shape that it came in, so an empty batch gets the wrong channels.

examples:
  - title: Halve the resolution
    inputs: {x: [B, C, 2 * H, 2 * W]}
    program: pixel_unshuffle(2)
    output: [B, 4 * C, H, W]
  - title: Two blocks side by side
    code: print(torch.nn.functional.pixel_unshuffle(torch.arange(8).reshape(1, 2, 4), 2).tolist())
    prints: "[[[0, 2]], [[1, 3]], [[4, 6]], [[5, 7]]]"
  - title: An empty batch keeps its old shape
    code: print(torch.nn.functional.pixel_unshuffle(torch.ones(0, 1, 4, 4), 2).shape)
    prints: torch.Size([0, 1, 4, 4])
