extends: _pointwise_real.yaml
signature: torch.log(input)
summary: Take the natural logarithm of each element.
reference: torch.log
description: |
  Zero gives $-\infty$ and a negative number gives NaN, with no error. Only a complex input gives a complex result.

laws:
  - holds: out.exp() == torch.where(input < 0, torch.nan, input)
    when: input.dtype in floating

examples:
  - title: A log spectrogram
    inputs: {power: [B, F, T]}
    program: log()
    output: [B, F, T]
  - title: At and below zero
    code: print(torch.log(torch.tensor([1, 0, -1])), torch.log(torch.tensor(-1 + 0j)).imag)
    prints: tensor([0., -inf, nan]) tensor(3.1416)
