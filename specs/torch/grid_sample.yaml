signature: torch.nn.functional.grid_sample(input, grid, mode='bilinear', padding_mode='zeros', align_corners=None)
category: resampling
summary: Read an image or a volume at the fractional positions that a grid lists.
description: |
  A position runs from $-1$ to $1$ across the input, and its coordinates are $(x, y)$ or $(x, y, z)$: the reverse of
  the order of the input's axes. By default $\pm 1$ is the outer edge of the outer pixel, so a sample there is half
  padding; with `align_corners=True` it is that pixel's centre.

  The mode for volumes is also called `'bilinear'`. The batch axis does not broadcast: each sample needs its own grid.
reference: torch.nn.functional.grid_sample

inputs:
  input:
    shape: "[N, C, *extents]"
    rank: {min: 4, max: 5}
    description: A batch of images or volumes.
  grid:
    shape: "[N, *out_size, len(extents)]"
    rank: {min: input.ndim, max: input.ndim}
    description: For each place in the result, the position to read.
outputs:
  out:
    shape: "[N, C, *out_size]"
    memory: copy
arguments:
  mode: {choices: [bilinear, nearest, bicubic], description: How values between pixels are worked out.}
  padding_mode: {choices: [zeros, border, reflection], description: What lies outside the input.}
  align_corners: {type: bool, description: "`None` means `False`, with a warning."}
constraints:
  - require: mode != 'bicubic' or input.ndim == 4
    code: E_ARGUMENT
    description: Bicubic sampling is for images only.
dtypes: [floating]
derivatives: 1
laws:
  - holds: out == reference(input, grid.clamp(-1, 1), mode, 'zeros', True)
    when: padding_mode == 'border' and align_corners and mode != 'bicubic'
    description: "`'border'` clamps the positions."
  - holds: >-
      out == reference(input.permute(0, 1, *range(input.ndim - 1, 1, -1)), grid.flip(-1),
      mode, padding_mode, align_corners)
    when: mode != 'nearest'
    description: Reversing the input's axes and the order of the coordinates changes nothing.

examples:
  - title: Sample P points from each image
    inputs: {x: [B, C, H, W], points: [B, 1, P, 2]}
    program: grid_sample(x, points, align_corners=False)
    output: [B, C, 1, P]
  - title: x comes first, and 1 is the outer edge
    description: The position $(1, -1)$ is the top right corner.
    code: |
      image = torch.tensor([[[[4.0, 8], [12, 16]]]])
      corner = torch.tensor([[[[1.0, -1]]]])
      print(grid_sample(image, corner, align_corners=True).item())
      print(grid_sample(image, corner, align_corners=False).item())
    prints: |
      8.0
      2.0
