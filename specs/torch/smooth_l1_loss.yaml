extends: [_legacy_reduction.yaml, _distance_loss.yaml]
signature: >-
  torch.nn.functional.smooth_l1_loss(input, target, size_average=None, reduce=None, reduction='mean', beta=1.0)
summary: Penalise small differences by their square, and large ones by their size.
description: |
  A difference $d$ costs $d^2 / (2\beta)$ below $\beta$, and $|d| - \beta/2$ from there on. The slope of the straight
  part is always 1, where that of `huber_loss` grows with the threshold. A `beta` of 0 gives `l1_loss`.
reference: torch.nn.functional.smooth_l1_loss

outputs:
  out: {dtype: "promote(input.dtype, target.dtype)"}
arguments:
  beta: {type: float, min: 0, description: The difference at which the parabola turns into a line.}
dtypes: [floating]
derivatives: 2
laws:
  - holds: >-
      out == torch.where((input - target).abs() < beta, (input - target) ** 2 / (2 * beta),
      (input - target).abs() - beta / 2)
    when: how == 'none'
    description: The single losses.
  - holds: out == getattr(reference(input, target, reduction='none', beta=beta), how)()
    when: how != 'none'
    description: Their sum or their mean.
related:
  - operator: huber_loss
    call: {delta: beta, reduction: how}
    when: beta > 0
    example: {input: [3], target: [3], beta: 2.0}
    expect: differ
    description: It is this loss times the threshold, so the two agree at the default of 1.

examples:
  - title: One loss for each coordinate of a box
    inputs: {boxes: [N, 4], wanted: [N, 4]}
    program: smooth_l1_loss(boxes, wanted, reduction='none')
    output: [N, 4]
  - title: Both parts
    code: print(smooth_l1_loss(torch.tensor([1.0, 2, 10]), torch.zeros(3), reduction="none", beta=2.0))
    prints: tensor([0.2500, 1.0000, 9.0000])
