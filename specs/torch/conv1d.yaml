extends: _conv.yaml
signature: torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)
summary: Slide a bank of filters along the last axis.
description: |
  With one channel, stride $s$ and dilation $d$, the result is $y_i = \sum_k w_k \, x_{si + dk}$. The filter is not
  reversed, so in the terms of signal processing this is a correlation.

  Channels come before time. A sequence stored as `[B, T, C]` has to be transposed first, and a matrix is read as one
  sample of `[C, L]`, not as a batch. Padding goes on both ends, so a causal filter needs its own padding on the left.
reference: torch.nn.functional.conv1d

inputs:
  input: {shape: [..., C_in, L]}
  weight: {shape: [C_out, C_in / groups, K]}
let: {n: 1, size: [L], kernel: [K]}
laws:
  - holds: >-
      out == torch.einsum('...gclk,gock->...gol',
      input.unflatten(-2, (groups, -1)).unfold(-1, span[0], stride[0])[..., ::dilation[0]],
      weight.unflatten(0, (groups, -1))).flatten(-3, -2)
    when: bias is None and sum(added) == 0
    description: Each result is the dot product of a window with a filter of its group.

examples:
  - title: Halve an even length
    inputs: {x: [B, 4, 2 * T], w: [8, 4, 4]}
    program: conv1d(x, w, stride=2, padding=1)
    output: [B, 8, T]
  - title: The filter is not reversed
    description: An impulse therefore gives the filter back to front.
    code: |
      impulse = torch.tensor([[0.0, 0, 1, 0, 0]])
      print(conv1d(impulse, torch.tensor([[[1.0, 2, 3]]])))
    prints: tensor([[3., 2., 1.]])
  - title: An even filter is padded at the end
    code: |
      x = torch.tensor([[1.0, 2, 3]])
      print(conv1d(x, torch.ones(1, 1, 2), padding="same"))
    prints: tensor([[3., 5., 3.]])
