signature: torch.nn.functional.channel_shuffle(input, groups)
category: moving
summary: Interleave groups of channels.
description: |
  The channels are cut into `groups` runs, and the result takes one from each run in turn. There is nothing random in
  it. Put between two grouped convolutions, it lets every group of the second see every group of the first.

  The channels are always axis 1. torch's docstring gives the shape as `(*, C, H, W)`, but that holds only with exactly
  one batch axis.
reference: torch.nn.functional.channel_shuffle

inputs:
  input: {shape: [B, C, ...], rank: {min: 3}, empty: true, description: A batch with channels on axis 1.}
outputs:
  out: {shape: input.shape, description: The input with its channels reordered.}
arguments:
  groups: {type: int, min: 1, description: How many runs of channels there are.}
constraints:
  - {require: C % groups == 0, description: The runs are of one length.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input.unflatten(1, (groups, C // groups)).transpose(1, 2).flatten(1, 2)

examples:
  - title: Mix three groups
    inputs: {x: [B, 3 * C, H, W]}
    program: channel_shuffle(3)
    output: [B, 3 * C, H, W]
  - title: Six channels in two groups
    code: print(torch.nn.functional.channel_shuffle(torch.arange(6).reshape(1, 6, 1), 2).flatten())
    prints: tensor([0, 3, 1, 4, 2, 5])
  - title: With two batch axes, the second is taken for the channels
    code: torch.nn.functional.channel_shuffle(torch.ones(1, 3, 4, 2, 2), 2)
    raises: RuntimeError
