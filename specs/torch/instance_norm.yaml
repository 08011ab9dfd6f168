extends: _running_norm.yaml
signature: >-
  torch.nn.functional.instance_norm(input, running_mean=None, running_var=None, weight=None, bias=None,
  use_input_stats=True, momentum=0.1, eps=1e-5)
summary: Standardise each channel of each sample on its own.
description: |
  The mean and the biased variance are taken over the axes after the channels, so samples do not affect one another.
  Unlike `batch_norm`, it measures by default. If running statistics are given they are then overwritten, although the
  output does not use them.

  The function always takes the first axis for the batch: a lone image `[C, H, W]` has each of its rows standardised.
reference: torch.nn.functional.instance_norm

inputs:
  running_mean:
    enforced: false
    description: The mean so far, updated in place. With one channel, torch also lets a tensor with no axes through.
  running_var:
    enforced: false
    description: The unbiased variance so far, updated in place. Its rank is checked as loosely.
  weight: {enforced: false, description: Scales each channel. Its rank is checked as loosely.}
  bias: {enforced: false, description: Shifts each channel. Its rank is checked as loosely.}
arguments:
  use_input_stats: {type: bool, description: Measure each sample and update any running statistics.}
let:
  measures: use_input_stats
constraints:
  - require: not use_input_stats or prod(extents) > 1
    description: A variance takes more than one value for each sample and channel.
laws:
  - holds: out == torch.nn.functional.group_norm(input, C, weight, bias, eps)
    when: use_input_stats and eps > 0
    description: It is group normalisation with one channel in each group.

examples:
  - title: With a learned scale and shift
    inputs: {x: [B, C, H + 1, W], scale: [C], shift: [C]}
    program: instance_norm(x, weight=scale, bias=shift)
    output: [B, C, H + 1, W]
  - title: Brightness and contrast are removed
    code: |
      x, mean, var = torch.tensor([[[1.0, 3]], [[10, 30]]]), torch.zeros(1), torch.ones(1)
      print(instance_norm(x, mean, var, momentum=1.0).flatten().round(decimals=3), mean)
    prints: tensor([-1.,  1., -1.,  1.]) tensor([11.])
