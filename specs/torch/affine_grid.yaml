signature: torch.nn.functional.affine_grid(theta, size, align_corners=None)
category: resampling
summary: Turn a batch of affine matrices into the grid of positions that grid_sample reads.
description: |
  Each position is $\theta \, (x, y, 1)^T$, where $(x, y)$ is a place in the *output*, running from $-1$ to $1$.
  So `theta` is the inverse of the motion that you see: a scale of 2 shrinks the picture, and a positive shift moves it
  left. Give `grid_sample` the same `align_corners`.

  `size` is a whole shape, with batch and channels, although the channels play no part.
reference: torch.nn.functional.affine_grid

inputs:
  theta:
    shape: [N, n, n + 1]
    description: One matrix for each sample, 2 by 3 for images and 3 by 4 for volumes.
outputs:
  out:
    shape: "[N, *size[2:], n]"
    memory: copy
arguments:
  size:
    type: ints
    length: 4 if n == 2 else 5
    description: The shape that `grid_sample` is to return, `[N, C, H, W]` or `[N, C, D, H, W]`.
  align_corners: {type: bool, description: "`None` means `False`, with a warning."}
constraints:
  - require: n in [2, 3]
    description: Images or volumes.
  - require: size[0] == N
    description: The batch does not broadcast.
  - require: all(extent >= 1 for extent in size[2:])
    code: E_ARGUMENT
    description: The grid is not empty.
  - require: size[1] >= 1 or (align_corners and 1 in size[2:])
    code: E_ARGUMENT
    description: There is a channel. torch skips this check when it warns of aligning the corners of a single pixel.
derivatives: 2
laws:
  - holds: >-
      out.flatten(1, -2) == torch.cartesian_prod(*[(2 * torch.arange(e).to(theta) + 1) / e - 1 for e in size[2:]])
      .flip(-1) @ theta[..., :-1].mT + theta[:, None, :, -1]
    when: not align_corners
    description: The matrix is applied to the centre of each pixel.
  - holds: >-
      out.flatten(1, -2) == torch.cartesian_prod(*[torch.linspace(-1, 1, e, dtype=theta.dtype) for e in size[2:]])
      .flip(-1) @ theta[..., :-1].mT + theta[:, None, :, -1]
    when: align_corners and 1 not in size[2:]
    description: With `align_corners` the outer pixels lie at exactly $\pm 1$.

examples:
  - title: A spatial transformer
    inputs: {x: [B, C, H, W], theta: [B, 2, 3]}
    program: |
      grid = affine_grid(theta, [B, C, 7, 7], align_corners=False)
      grid_sample(x, grid, align_corners=False)
    output: [B, C, 7, 7]
  - title: A positive shift moves the picture left
    code: |
      image = torch.tensor([[[[1.0, 2, 3, 4]]]])
      theta = torch.tensor([[[1.0, 0, 0.5], [0, 1, 0]]])
      print(grid_sample(image, affine_grid(theta, image.shape, align_corners=False), align_corners=False))
    prints: tensor([[[[2., 3., 4., 0.]]]])
