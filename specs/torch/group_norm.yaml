signature: torch.nn.functional.group_norm(input, num_groups, weight=None, bias=None, eps=1e-5)
category: normalisation
summary: Standardise groups of neighbouring channels within each sample.
description: |
  The mean and the biased variance are taken over a group's channels and all later axes. The scale and shift are still
  one for each channel. One group standardises the whole sample, and `C` groups give `instance_norm`.

  Samples do not affect one another, and yet the batch size can decide whether a call works: groups of a single value
  are refused in a batch of one, and come out as zeros in a larger one.
reference: torch.nn.functional.group_norm

inputs:
  input: {shape: "[N, C, *extents]", description: Channels are always the second axis.}
  weight: {shape: [C], description: Scales each channel.}
  bias: {shape: [C], description: Shifts each channel.}
outputs:
  out:
    shape: input.shape
    memory: copy
arguments:
  num_groups: {type: int, min: 1, description: "The number of groups, not their size."}
  eps: {type: float, description: Added to the variance under the root.}
let:
  by_channel: "[C] + [1] * len(extents)"
constraints:
  - require: C % num_groups == 0
    description: The groups are of one size.
  - require: N * (C // num_groups) * prod(extents) > 1
    description: Over the whole batch, a group has more than one value.
dtypes: [floating]
derivatives: 2
laws:
  - holds: >-
      out == torch.nn.functional.layer_norm(
      input.reshape(N, num_groups, -1), [input[0].numel() // num_groups], eps=eps).view(input.shape)
      * (1 if weight is None else weight.view(by_channel)) + (0 if bias is None else bias.view(by_channel))
    when: eps > 0
    description: Each group is standardised as one vector, and then each channel is scaled and shifted.
known:
  - kind: derivative
    when: weight is None and bias is not None
    reason: With a bias and no weight, the backward pass raises.

examples:
  - title: 32 groups
    inputs: {x: [B, 64, H, W], scale: [64], shift: [64]}
    program: group_norm(x, 32, scale, shift)
    output: [B, 64, H, W]
  - title: Two groups of two channels
    code: print(group_norm(torch.tensor([[1.0, 3, 30, 10]]), 2).round(decimals=3))
    prints: tensor([[-1.,  1.,  1., -1.]])
  - title: Works for two samples, and not for one
    code: |
      group_norm(torch.ones(2, 4), 4)
      group_norm(torch.ones(1, 4), 4)
    raises: ValueError
