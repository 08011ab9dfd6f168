extends: _max_pool.yaml
signature: >-
  torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False,
  return_indices=False)
summary: Keep the largest value of each window that slides through the last three axes.
description: |
  A lone `kernel_size` pools depth as well: give `(1, 2, 2)` to keep every frame of a video. A tensor with four axes is
  one volume, so a batch of images passed by mistake has its channels pooled.

  An index is one number, counted through the flattened volume of its channel.
reference: torch.nn.functional.max_pool3d

inputs:
  input: {shape: [..., C, D, H, W]}
let: {n: 3, size: [D, H, W]}
laws:
  - holds: >-
      out == torch.nn.functional.pad(
      input, [pad[2], overhang[2], pad[1], overhang[1], pad[0], overhang[0]], value=-math.inf)
      .unfold(-3, span[0], step[0]).unfold(-3, span[1], step[1]).unfold(-3, span[2], step[2])
      [..., ::dilation[0], ::dilation[1], ::dilation[2]].amax((-3, -2, -1))
    when: prod(span) <= 4096
    description: Each result is the maximum of its window. Vast windows are left out, as padding for them is costly.

examples:
  - title: Pool each frame
    inputs: {video: [B, C, T, 2 * H, 2 * W]}
    program: max_pool3d([1, 2, 2])
    output: [B, C, T, H, W]
  - title: One index for three axes
    code: print(*max_pool3d(torch.arange(10.0, 18).view(1, 2, 2, 2), 2, return_indices=True))
    prints: tensor([[[[17.]]]]) tensor([[[[7]]]])
  - title: ceil_mode is not just a ceiling
    description: The ceiling that torch's docstring describes would give $\lceil 3 / 2 \rceil + 1 = 3$ on each axis.
    code: print(max_pool3d(torch.ones(1, 4, 4, 4), 1, stride=2, ceil_mode=True).shape)
    prints: torch.Size([1, 2, 2, 2])
