extends: [_legacy_reduction.yaml, _weighted_loss.yaml]
signature: >-
  torch.nn.functional.mse_loss(input, target, size_average=None, reduce=None, reduction='mean', weight=None)
summary: Average the squared differences between a prediction and a target.
description: |
  The mean of $(x - y)^2$ runs over every element, not over samples, and there is no factor of $1/2$.
  With `weight`, it is divided by the sum of the weights.

  The classic mistake is a prediction of `[N, 1]` against a target of `[N]`. They broadcast to `[N, N]`, so every
  prediction is compared with every target, and torch only warns.
reference: torch.nn.functional.mse_loss

outputs:
  out: {dtype: "promote(input.dtype, target.dtype)"}
dtypes: [floating]
derivatives: 2
laws:
  - holds: out == (input - target) ** 2 * (1 if weight is None else weight)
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
  - title: A stray axis compares all pairs
    inputs: {prediction: [N, 1], target: [N]}
    program: mse_loss(prediction, target, reduction='none')
    output: [N, N]
  - title: A perfect prediction with a loss
    code: |
      y = torch.tensor([0.0, 2])
      print(mse_loss(y, y), mse_loss(y[:, None], y))
    prints: tensor(0.) tensor(2.)
  - title: A weighted mean
    description: torch's docstring promises the mean of the losses, which would be 6.
    code: print(mse_loss(torch.tensor([0.0, 2]), torch.zeros(2), weight=torch.tensor([1.0, 3])))
    prints: tensor(3.)
