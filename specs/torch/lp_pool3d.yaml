extends: _lp_pool.yaml
signature: torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None, ceil_mode=False)
summary: Take the p-th root of the sum of p-th powers in each window through the last three axes.
description: |
  Each window gives $\left(\sum x^p\right)^{1/p}$, so the result grows with the window's volume. It shares a limit with
  `avg_pool3d`: even with `ceil_mode`, the window may not be larger than the input.
reference: torch.nn.functional.lp_pool3d

inputs:
  input: {shape: [..., C, D, H, W]}
let: {n: 3, size: [D, H, W]}
constraints:
  - require: all(kernel_size[a] <= size[a] for a in range(n))
    description: The window fits the input.
laws:
  - holds: >-
      out == input.unfold(-3, span[0], step[0]).unfold(-3, span[1], step[1]).unfold(-3, span[2], step[2])
      .pow(norm_type).sum((-3, -2, -1)).pow(1 / norm_type)
    when: not ceil_mode and 0.5 <= abs(norm_type) <= 10
    description: The formula, at powers for which float32 does not overflow.

examples:
  - title: Pool each frame
    inputs: {video: [B, C, T, 2 * H, 2 * W]}
    program: lp_pool3d(2, [1, 2, 2])
    output: [B, C, T, H, W]
  - title: A power of 1 sums
    code: print(lp_pool3d(torch.ones(1, 2, 2, 2), 1, 2))
    prints: tensor([[[[8.]]]])
