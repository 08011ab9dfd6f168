extends: _conv_transpose.yaml
signature: >-
  torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1,
  dilation=1)
summary: Add a scaled copy of the filter to the output for each element along the last axis.
description: |
  With one channel and no padding, $x_i w_k$ is added to $y_{si + dk}$. This undoes the change of shape that `conv1d`
  makes, but not its change of values.

  More `padding` makes the result shorter. `output_padding` lengthens it at the far end, with real values as long as
  `padding` had cut some off there. `groups` comes before `dilation`, the other way round from `conv1d`.
reference: torch.nn.functional.conv_transpose1d

inputs:
  input: {shape: [..., C_in, L]}
  weight: {shape: [C_in, C_group, K]}
let: {n: 1, size: [L], kernel: [K]}

examples:
  - title: Double a length
    inputs: {x: [B, 8, T], w: [8, 4, 4]}
    program: conv_transpose1d(x, w, stride=2, padding=1)
    output: [B, 4, 2 * T]
  - title: Padding cuts, and output padding gives back
    code: |
      x, w = torch.tensor([[1.0, 10]]), torch.tensor([[[1.0, 2, 3]]])
      print(conv_transpose1d(x, w, stride=2))
      print(conv_transpose1d(x, w, stride=2, padding=1))
      print(conv_transpose1d(x, w, stride=2, padding=1, output_padding=1))
    prints: |
      tensor([[ 1.,  2., 13., 20., 30.]])
      tensor([[ 2., 13., 20.]])
      tensor([[ 2., 13., 20., 30.]])
  - title: Output padding has a limit
    description: torch's docstring gives none.
    code: conv_transpose1d(torch.ones(1, 4), torch.ones(1, 1, 3), stride=2, output_padding=2)
    raises: RuntimeError
