extends: _conv_transpose.yaml
signature: >-
  torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1,
  dilation=1)
summary: Add a scaled copy of the filter to the output for each voxel, which enlarges a volume.
description: |
  The usual way up in a volumetric decoder. When the filter's size equals the stride, the copies tile the output with
  no overlap. A smaller filter leaves gaps that hold only the bias.

  The weight has its input channels first, and `groups` comes before `dilation`: both differ from `conv3d`.
reference: torch.nn.functional.conv_transpose3d

inputs:
  input: {shape: [..., C_in, D, H, W]}
  weight: {shape: [C_in, C_group, kD, kH, kW]}
let: {n: 3, size: [D, H, W], kernel: [kD, kH, kW]}

examples:
  - title: Double every axis
    inputs: {x: [B, 8, D, H, W], w: [8, 4, 2, 2, 2]}
    program: conv_transpose3d(x, w, stride=2)
    output: [B, 4, 2 * D, 2 * H, 2 * W]
  - title: Gaps hold the bias
    code: |
      x = torch.tensor([1.0, 2]).view(1, 2, 1, 1)
      print(conv_transpose3d(x, torch.ones(1, 1, 1, 1, 1), torch.tensor([10.0]), stride=3).flatten())
    prints: tensor([11., 10., 10., 12.])
