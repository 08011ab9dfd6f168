extends: _pool2d.yaml
signature: avg_pool2d(x, /, kernel_size, *, stride=None, padding=0)
summary: Average each square window.
description: |
  By default the windows do not overlap. The border counts as zeros, so with padding the edges of the result are drawn
  towards 0. To average a whole image, use `global_avg_pool`.
reference: torch.nn.functional.avg_pool2d

laws:
  - holds: >-
      out == torch.nn.functional.pad(x, [padding] * 4)
      .unfold(-2, kernel_size, step).unfold(-2, kernel_size, step).mean((-2, -1))

examples:
  - title: Halve the resolution
    inputs: {x: [B, C, 2 * H, 2 * W]}
    program: avg_pool2d(2)
    output: [B, C, H, W]
    parameter_count: 0
  - title: The border counts
    code: print(avg_pool2d(torch.tensor([[[8.0]]]), 2, padding=1).tolist())
    prints: "[[[2.0]]]"
