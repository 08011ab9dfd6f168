extends: _pool2d.yaml
signature: max_pool2d(x, /, kernel_size, *, stride=None, padding=0)
summary: Keep the largest value of each square window.
description: |
  By default the windows do not overlap, and a last row or column that does not fill one is dropped. The border never
  wins, even against negative values.
reference: torch.nn.functional.max_pool2d

laws:
  - holds: out == x.unfold(-2, kernel_size, step).unfold(-2, kernel_size, step).amax((-2, -1))
    when: padding == 0

examples:
  - title: An odd row is dropped
    inputs: {x: [B, C, 2 * H + 1, 2 * W]}
    program: max_pool2d(2)
    output: [B, C, H, W]
    parameter_count: 0
  - title: The border is not zero
    code: print(max_pool2d(torch.tensor([[[-3.0]]]), 2, padding=1).tolist())
    prints: "[[[-3.0]]]"
