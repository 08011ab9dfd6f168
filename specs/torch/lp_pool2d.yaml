extends: _lp_pool.yaml
signature: torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None, ceil_mode=False)
summary: Take the p-th root of the sum of p-th powers in each window over the last two axes.
description: |
  Each window gives $\left(\sum x^p\right)^{1/p}$, so $p = 1$ is a sum pool and not an average. The power comes before
  the window's size in the signature, and there is no padding.

  With `ceil_mode`, a window that hangs over the edge is scaled up as though it were full.
reference: torch.nn.functional.lp_pool2d

inputs:
  input: {shape: [..., C, H, W]}
let: {n: 2, size: [H, W]}
laws:
  - holds: >-
      out == input.unfold(-2, span[0], step[0]).unfold(-2, span[1], step[1])
      .pow(norm_type).sum((-2, -1)).pow(1 / norm_type)
    when: not ceil_mode and 0.5 <= abs(norm_type) <= 10
    description: The formula, at powers for which float32 does not overflow.

related:
  - operator: avg_pool2d
    call: {divisor_override: 1}
    when: norm_type == 1 and not ceil_mode
    within: ours
    example: {input: [1, 4, 4], norm_type: 1, kernel_size: 2}
    expect: agree
    description: With a power of 1 both are sum pools.

examples:
  - title: Halve an image
    inputs: {x: [B, C, 2 * H, 2 * W]}
    program: lp_pool2d(2, 2)
    output: [B, C, H, W]
  - title: Windows at the edge are scaled up
    description: The corner's window holds a single 1.
    code: print(lp_pool2d(torch.ones(1, 3, 3), 1, 2, ceil_mode=True))
    prints: |
      tensor([[[4., 4.],
               [4., 4.]]])
