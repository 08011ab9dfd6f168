extends: _adaptive_max_pool.yaml
signature: torch.nn.functional.adaptive_max_pool1d(input, output_size, return_indices=False)
summary: Cut the last axis into a given number of windows, and keep the largest value of each.
description: |
  Of $m$ windows over a length $L$, window $i$ runs from $\lfloor iL/m \rfloor$ up to $\lceil (i+1)L/m \rceil$.
  Unless $m$ divides $L$, neighbours overlap, and one peak can appear twice.
reference: torch.nn.functional.adaptive_max_pool1d

inputs:
  input: {shape: [..., C, L]}
let: {n: 1, m: "output_size[0]"}
laws:
  - holds: out == torch.stack([input[..., i * L // m:math.ceil((i + 1) * L / m)].amax(-1) for i in range(m)], -1)
    when: 1 <= m <= 16
    description: Each result is the maximum of its window.

examples:
  - title: The maximum over time
    inputs: {x: [B, C, T]}
    program: adaptive_max_pool1d(1)
    output: [B, C, 1]
  - title: One peak in two windows
    code: print(*adaptive_max_pool1d(torch.tensor([[1.0, 2, 9, 3, 4]]), 2, return_indices=True))
    prints: tensor([[9., 9.]]) tensor([[2, 2]])
