extends: _binary_loss.yaml
signature: >-
  torch.nn.functional.binary_cross_entropy(input, target, weight=None, size_average=None, reduce=None,
  reduction='mean')
summary: Score predicted probabilities against yes-or-no targets.
description: |
  Each loss is $-y \log x - (1 - y) \log (1 - x)$, with the logarithms cut off at $-100$, so a certain and wrong
  prediction costs 100 and not infinity. A value outside $[0, 1]$ raises, and so does a target of integers.

  A weighted mean is divided by the number of elements, not by the sum of the weights.
reference: torch.nn.functional.binary_cross_entropy

inputs:
  input: {values: {min: 0, max: 1}, description: "Probabilities, not logits."}
derivatives: 1
laws:
  - holds: >-
      out == -(target * input.log().clamp_min(-100) + (1 - target) * (1 - input).log().clamp_min(-100))
      * (1 if weight is None else weight)
    when: how == 'none'
    description: The single losses.
  - holds: out == getattr(reference(input, target, weight, reduction='none'), how)()
    when: how != 'none'
    description: Their sum or their plain mean.
related:
  - operator: binary_cross_entropy_with_logits
    example: {input: [3], target: [3]}
    expect: differ
    description: It applies the sigmoid itself. Given probabilities, it runs without complaint and is wrong.

examples:
  - title: Shapes do not broadcast
    inputs: {p: [8, 1], y: [8]}
    program: binary_cross_entropy(p, y)
    raises: E_SHAPE
  - title: One loss for each label
    inputs: {p: [B, K], y: [B, K]}
    program: binary_cross_entropy(p, y, reduction='none')
    output: [B, K]
  - title: The loss stops at 100
    code: print(binary_cross_entropy(torch.tensor([0.5, 0]), torch.ones(2), reduction="none"))
    prints: tensor([  0.6931, 100.0000])
  - title: Logits are refused
    code: binary_cross_entropy(torch.tensor([2.0]), torch.ones(1))
    raises: RuntimeError
