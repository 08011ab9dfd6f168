extends: [_legacy_reduction.yaml, _weighted_loss.yaml]
signature: >-
  torch.nn.functional.l1_loss(input, target, size_average=None, reduce=None, reduction='mean', weight=None)
summary: Average the absolute differences between a prediction and a target.
description: |
  The mean of $|x - y|$ runs over every element. With `weight`, it is divided by the sum of the weights.
  Shapes that differ are broadcast with only a warning, so `[N, 1]` against `[N]` compares all pairs.

  Complex inputs are accepted, and give a real loss.
reference: torch.nn.functional.l1_loss

outputs:
  out: {dtype: "distance_dtype if weight is None else promote(distance_dtype, weight.dtype)"}
let:
  distance_dtype: real(promote(input.dtype, target.dtype))
dtypes: [floating, complex]
derivatives: 2
laws:
  - holds: out == (input - target).abs() * (1 if weight is None else weight)
    when: how == 'none'
    description: The single losses.
  - holds: out == reference(input, target, reduction='none', weight=weight).sum()
    when: how == 'sum'
    description: Their sum.
  - holds: >-
      out == reference(input, target, reduction='sum', weight=weight)
      / (math.prod(each) if weight is None else weight.sum())
    when: how == 'mean'
    description: The mean divides by the number of losses, or by the sum of the weights.

examples:
  - title: One number for a batch of images
    inputs: {x: [B, C, H, W], y: [B, C, H, W]}
    program: l1_loss(x, y)
    output: []
  - title: A weighted mean
    description: torch's docstring promises the mean of the losses, which would be 3.
    code: print(l1_loss(torch.tensor([0.0, 2]), torch.zeros(2), weight=torch.tensor([1.0, 3])))
    prints: tensor(1.5000)
  - title: Complex numbers
    code: print(l1_loss(torch.tensor([3 + 4j]), torch.tensor([0j])))
    prints: tensor(5.)
