extends: _softmax.yaml
signature: torch.nn.functional.log_softmax(input, dim=None, _stacklevel=3, dtype=None)
summary: Turn scores along one axis into log-probabilities.
description: |
  The result is $x_i - \log \sum_j e^{x_j}$. It stays finite where `softmax(x).log()` underflows to $-\infty$, and
  applying it a second time changes nothing. It is what `nll_loss` and `kl_div` expect as their input.
reference: torch.nn.functional.log_softmax

laws:
  - holds: out == input - input.logsumexp(axis, keepdim=True)
    when: dtype is None and compute in floating
    description: The formula.
  - holds: reference(out, axis) == out
    when: dtype is None
    description: A second application changes nothing.
  - holds: out == reference(input.to(dtype), axis)
    when: dtype is not None
    description: The cast comes first.

examples:
  - title: Log-probabilities of the next token
    inputs: {logits: [B, T, V]}
    program: log_softmax(dim=-1)
    output: [B, T, V]
  - title: No underflow
    code: |
      x = torch.tensor([0.0, -200])
      print(log_softmax(x, 0), softmax(x, 0).log())
    prints: tensor([   0., -200.]) tensor([0., -inf])
