extends: _adaptive_pool.yaml
signature: torch.nn.functional.adaptive_avg_pool1d(input, output_size)
summary: Cut the last axis into a given number of windows, and average each.
description: |
  Of $m$ windows over a length $L$, window $i$ runs from $\lfloor iL/m \rfloor$ up to $\lceil (i+1)L/m \rceil$.
  Unless $m$ divides $L$, neighbours overlap and some elements count twice, so the mean of the result is not the mean
  of the input. With $m > L$ it stretches.
reference: torch.nn.functional.adaptive_avg_pool1d

inputs:
  input: {shape: [..., C, L]}
let: {n: 1, m: "output_size[0]"}
laws:
  - holds: out == torch.stack([input[..., i * L // m:math.ceil((i + 1) * L / m)].mean(-1) for i in range(m)], -1)
    when: 1 <= m <= 16
    description: Each result is the mean of its window.

examples:
  - title: Any length to 8
    inputs: {x: [B, C, T]}
    program: adaptive_avg_pool1d(8)
    output: [B, C, 8]
  - title: The middle counts twice
    code: print(adaptive_avg_pool1d(torch.tensor([[0.0, 6, 0]]), 2))
    prints: tensor([[3., 3.]])
  - title: Stretching
    code: print(adaptive_avg_pool1d(torch.tensor([[0.0, 6]]), 3))
    prints: tensor([[0., 3., 6.]])
