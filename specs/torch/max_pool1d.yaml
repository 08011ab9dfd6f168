extends: _max_pool.yaml
signature: >-
  torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False,
  return_indices=False)
summary: Keep the largest value of each window that slides along the last axis.
description: |
  Windows do not overlap unless `stride` says so, and elements that do not fill a last window are dropped.
  `ceil_mode` keeps such a window, but it is more than a ceiling in the formula: a window that would start past the
  end of the input is left out after all.

  Padding counts as $-\infty$, so it never beats a negative value as zeros would.
reference: torch.nn.functional.max_pool1d

inputs:
  input: {shape: [..., C, L]}
let: {n: 1, size: [L]}
laws:
  - holds: >-
      out == torch.nn.functional.pad(input, [pad[0], overhang[0]], value=-math.inf)
      .unfold(-1, span[0], step[0])[..., ::dilation[0]].amax(-1)
    description: Each result is the maximum of its window.

examples:
  - title: Halve an odd length, rounding up
    inputs: {x: [B, C, 2 * T + 1]}
    program: max_pool1d(2, ceil_mode=True)
    output: [B, C, T + 1]
  - title: The last, short window
    code: |
      x = torch.tensor([[1.0, 3, 2, 5, 4]])
      print(max_pool1d(x, 2))
      print(max_pool1d(x, 2, ceil_mode=True))
    prints: |
      tensor([[3., 5.]])
      tensor([[3., 5., 4.]])
  - title: ceil_mode is not just a ceiling
    description: |
      By torch's docstring the ceiling replaces the floor, which gives $\lceil 5 / 3 \rceil + 1 = 3$ windows here, and
      every element is covered. There are two, and the 9 is in neither.
    code: print(max_pool1d(torch.tensor([[1.0, 2, 3, 4, 5, 9]]), 1, stride=3, ceil_mode=True))
    prints: tensor([[1., 4.]])
