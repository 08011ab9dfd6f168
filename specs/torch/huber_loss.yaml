extends: [_loss.yaml, _weighted_loss.yaml]
signature: torch.nn.functional.huber_loss(input, target, reduction='mean', delta=1.0, weight=None)
summary: Penalise differences by half their square up to a threshold, and in a straight line beyond it.
description: |
  A difference $d$ costs $d^2 / 2$ below $\delta$, and $\delta \, (|d| - \delta/2)$ from there on.

  Two things set it apart from `mse_loss` and `l1_loss`. A weighted mean is divided by the number of elements, not by
  the sum of the weights. And the result keeps the dtype of `input`, even if `target` is wider.
reference: torch.nn.functional.huber_loss

arguments:
  delta: {type: float, description: "The difference at which the parabola turns into a line, and that line's slope."}
constraints:
  - require: delta > 0
    code: E_ARGUMENT
    description: The threshold is positive.
dtypes: [floating]
derivatives: 2
laws:
  - holds: >-
      out == delta * torch.nn.functional.smooth_l1_loss(input, target, reduction='none', beta=delta)
      * (1 if weight is None else weight)
    when: how == 'none'
    description: The single losses are those of `smooth_l1_loss` times the threshold.
  - holds: out == getattr(reference(input, target, 'none', delta, weight), how)()
    when: how != 'none'
    description: "Their sum or their plain mean, with or without weights."

examples:
  - title: One number for a batch
    inputs: {q: [B], wanted: [B]}
    program: huber_loss(q, wanted, delta=2.0)
    output: []
  - title: Both parts
    code: print(huber_loss(torch.tensor([1.0, 2, 10]), torch.zeros(3), reduction="none", delta=2.0))
    prints: tensor([ 0.5000,  2.0000, 18.0000])
  - title: The scale of the weights matters
    code: |
      x, y, w = torch.ones(2), torch.zeros(2), torch.full((2,), 10.0)
      print(huber_loss(x, y, weight=w), mse_loss(x, y, weight=w))
    prints: tensor(5.) tensor(1.)
