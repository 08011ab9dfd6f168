extends: _conv.yaml
signature: torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)
summary: Slide a bank of filters through the last three axes.
description: |
  The convolution for volumes and video. Channels come before depth, so frames stored as `[B, T, C, H, W]` have to be
  transposed first. A tensor with four axes is one volume with no batch axis, even if meant as a batch of images.

  A lone number for `stride` or `padding` applies to depth too. To leave time alone, give three, such as `(1, 2, 2)`.
reference: torch.nn.functional.conv3d

inputs:
  input: {shape: [..., C_in, D, H, W]}
  weight: {shape: [C_out, C_in / groups, kD, kH, kW]}
let: {n: 3, size: [D, H, W], kernel: [kD, kH, kW]}
laws:
  - holds: >-
      out == torch.einsum('...gcdhwijk,gocijk->...godhw',
      input.unflatten(-4, (groups, -1))
      .unfold(-3, span[0], stride[0]).unfold(-3, span[1], stride[1]).unfold(-3, span[2], stride[2])
      [..., ::dilation[0], ::dilation[1], ::dilation[2]],
      weight.unflatten(0, (groups, -1))).flatten(-5, -4)
    when: bias is None and sum(added) == 0
    description: Each result is the dot product of a window with a filter of its group.

examples:
  - title: Halve the frames' size and keep their number
    inputs: {video: [B, 3, T, 2 * H, 2 * W], w: [8, 3, 3, 3, 3]}
    program: conv3d(video, w, stride=[1, 2, 2], padding=1)
    output: [B, 8, T, H, W]
  - title: The difference between frames
    code: |
      video = torch.tensor([1.0, 4, 9]).view(1, 3, 1, 1)
      w = torch.tensor([-1.0, 1]).view(1, 1, 2, 1, 1)
      print(conv3d(video, w).flatten())
    prints: tensor([3., 5.])
