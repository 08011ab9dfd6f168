extends: _legacy_reduction.yaml
signature: >-
  torch.nn.functional.kl_div(input, target, size_average=None, reduce=None, reduction='mean', log_target=False)
summary: Measure how far predicted log-probabilities are from a target distribution.
description: |
  Each term is $y \, (\log y - x)$. So $\mathrm{KL}(P \,\Vert\, Q)$ is `kl_div(Q.log(), P)`: the order is the reverse
  of the notation, and only the first argument is a logarithm.

  The default `'mean'` also divides by the number of classes. The divergence for each sample is `'batchmean'`, which
  divides by the first extent, whatever that axis holds.
reference: torch.nn.functional.kl_div

inputs:
  input: {empty: true, description: The logarithms of the predicted probabilities.}
  target:
    dtype: [floating]
    empty: true
    values: {min: None if log_target else 0}
    description: Probabilities, or their logarithms with `log_target`.
outputs:
  out: {dtype: "promote(input, target)"}
arguments:
  reduction: {choices: [none, mean, sum, batchmean]}
  log_target: {type: bool, description: The target is given as logarithms too.}
let:
  each: broadcast(input.shape, target.shape)
constraints:
  - require: broadcastable(input.shape, target.shape)
    description: The shapes broadcast.
dtypes: [floating]
derivatives: 2
laws:
  - holds: out == (target.exp() * (target - input) if log_target else target.xlogy(target) - target * input)
    when: how == 'none' and reduction != 'batchmean'
    description: The single terms.
  - holds: out == getattr(reference(input, target, reduction='none', log_target=log_target), how)()
    when: how != 'none' and reduction != 'batchmean'
    description: Their sum or their mean.
  - holds: out == reference(input, target, reduction='sum', log_target=log_target) / len(input)
    when: how == 'batchmean' and input.ndim > 0
    description: "`'batchmean'` divides the sum by the first extent of `input`."

examples:
  - title: Distillation
    inputs: {student: [B, V], teacher: [B, V]}
    program: |
      q = log_softmax(student, -1)
      p = log_softmax(teacher, -1)
      kl_div(q, p, reduction='batchmean', log_target=True)
    output: []
  - title: The default is not the divergence
    description: A sure outcome against a fair coin is $\log 2$.
    code: |
      p, q = torch.tensor([[1.0, 0]]), torch.tensor([[0.5, 0.5]])
      print(kl_div(q.log(), p, reduction="batchmean"), kl_div(q.log(), p))
    prints: tensor(0.6931) tensor(0.3466)
  - title: The target broadcasts
    description: torch's docstring asks for equal shapes.
    inputs: {q: [B, V], prior: [V]}
    program: kl_div(q, prior, reduction='none')
    output: [B, V]
