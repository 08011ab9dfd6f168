extends: _binary_loss.yaml
signature: >-
  torch.nn.functional.binary_cross_entropy_with_logits(input, target, weight=None, size_average=None, reduce=None,
  reduction='mean', pos_weight=None)
summary: Score logits against yes-or-no targets, with the sigmoid built in.
description: |
  Each loss is $-p \, y \log \sigma(x) - (1 - y) \log \sigma(-x)$, where $p$ is `pos_weight`. It stays exact for large
  logits, where a separate sigmoid would round to 0 or 1. Targets are not checked, so labels of $-1$ silently give a
  loss that can be negative.

  `pos_weight` lines up with the *last* axes: for images, one number for each class has the shape `[C, 1, 1]`.
reference: torch.nn.functional.binary_cross_entropy_with_logits

inputs:
  input: {description: "Logits, not probabilities."}
  pos_weight: {empty: true, differentiable: false, description: A factor for the positive term alone.}
constraints:
  - require: >-
      pos_weight is None or (broadcastable(pos_weight.shape, each) and broadcast(pos_weight.shape, each) == each)
    description: So does `pos_weight`.
derivatives: 2
laws:
  - holds: >-
      out == -((1 if pos_weight is None else pos_weight) * target * input.sigmoid().log()
      + (1 - target) * (-input).sigmoid().log()) * (1 if weight is None else weight)
    when: how == 'none'
    description: The single losses.
  - holds: out == getattr(reference(input, target, weight, reduction='none', pos_weight=pos_weight), how)()
    when: how != 'none'
    description: Their sum or their plain mean.

examples:
  - title: A weight for each class of a segmentation
    inputs: {logits: [B, C, H, W], masks: [B, C, H, W], rarity: [C, 1, 1]}
    program: binary_cross_entropy_with_logits(logits, masks, pos_weight=rarity)
    output: []
  - title: Exact where the sigmoid saturates
    code: |
      x, y = torch.tensor([30.0]), torch.zeros(1)
      print(binary_cross_entropy_with_logits(x, y), binary_cross_entropy(x.sigmoid(), y))
    prints: tensor(30.) tensor(100.)
  - title: A label of -1
    code: print(binary_cross_entropy_with_logits(torch.tensor([-30.0]), torch.tensor([-1.0])))
    prints: tensor(-30.)
