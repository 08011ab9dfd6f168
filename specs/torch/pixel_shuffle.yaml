signature: torch.nn.functional.pixel_shuffle(input, upscale_factor)
category: moving
summary: Trade channels for resolution, by spreading groups of channels over blocks of pixels.
description: |
  With a factor $r$, each run of $r^2$ consecutive channels becomes one channel, and fills an $r \times r$ block of
  pixels row by row. Nothing is interpolated: the elements are only moved. `pixel_unshuffle` is the inverse.
reference: torch.nn.functional.pixel_shuffle

inputs:
  input: {shape: [..., C, H, W], empty: true, description: "Images, with any number of batch axes."}
outputs:
  out: {shape: [..., C / (r * r), H * r, W * r], memory: copy, description: The larger images.}
arguments:
  upscale_factor: {type: int, min: 1, description: How many times higher and wider the images become.}
let: {r: upscale_factor}
constraints:
  - {require: C % (r * r) == 0, description: The channels fill whole blocks.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out[..., ::r, ::r] == input[..., ::r * r, :, :]
    description: The first channel of each run gives the top left pixel of each block.
  - holds: torch.nn.functional.pixel_unshuffle(out, r) == input
    when: prod(input.shape) > 0
    description: "`pixel_unshuffle` undoes it."

examples:
  - title: Double the resolution
    inputs: {x: [B, 4 * C, H, W]}
    program: pixel_shuffle(2)
    output: [B, C, 2 * H, 2 * W]
  - title: Four channels of one pixel
    code: print(torch.nn.functional.pixel_shuffle(torch.arange(4).reshape(4, 1, 1), 2).tolist())
    prints: "[[[0, 1], [2, 3]]]"
