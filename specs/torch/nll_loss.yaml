extends: _class_loss.yaml
signature: >-
  torch.nn.functional.nll_loss(input, target, weight=None, size_average=None, ignore_index=-100, reduce=None,
  reduction='mean')
summary: Pick the log-probability of the right class, and negate it.
description: |
  Despite its name it takes no logarithm: each loss is just $-w_y \, x_y$. Give it the result of `log_softmax`, since
  probabilities or logits are accepted without complaint.

  The mean is divided by the sum of the weights of the targets that count. If all are ignored, it is NaN.
reference: torch.nn.functional.nll_loss

laws:
  - holds: >-
      out == -input.gather(class_axis, target.view(each).unsqueeze(class_axis)).squeeze(class_axis)
      * ((target != ignore_index) * (1 if weight is None else weight[target])).view(each)
    when: how == 'none'
    description: The single losses.
  - holds: out == reference(input, target, weight, ignore_index=ignore_index, reduction='none').sum()
    when: how == 'sum'
    description: Their sum.
  - holds: >-
      out == reference(input, target, weight, ignore_index=ignore_index, reduction='sum')
      / ((target != ignore_index) * (1 if weight is None else weight[target])).sum()
    when: how == 'mean'
    description: The mean divides by the weight of the targets that are not ignored.
related:
  - operator: cross_entropy
    example: {input: [2, 3], target: [2]}
    expect: differ
    description: It applies `log_softmax` first.

examples:
  - title: One loss for each pixel
    inputs: {scores: [B, C, H, W], labels: {shape: [B, H, W], dtype: int64}}
    program: |
      logp = log_softmax(scores, 1)
      nll_loss(logp, labels, reduction='none')
    output: [B, H, W]
  - title: A weighted mean
    description: The losses are 1 and 12. torch's docstring divides their sum by their number, which would give 6.5.
    code: |
      x = torch.tensor([[-1.0, -2], [-3, -4]])
      print(nll_loss(x, torch.tensor([0, 1]), weight=torch.tensor([1.0, 3])))
    prints: tensor(3.2500)
  - title: Nothing but ignored targets
    code: print(nll_loss(torch.zeros(2, 3), torch.tensor([-100, -100])))
    prints: tensor(nan)
