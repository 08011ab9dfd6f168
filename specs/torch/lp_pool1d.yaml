extends: _lp_pool.yaml
signature: torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None, ceil_mode=False)
summary: Take the p-th root of the sum of p-th powers in each window along the last axis.
description: |
  Each window gives $\left(\sum x^p\right)^{1/p}$: a sum, not an average, and with no absolute value, so it is the
  $p$-norm only for an even $p$ or for values that are not negative.

  With `ceil_mode`, a short last window is scaled up as though it were full. Unlike the other pools, this one takes
  `kernel_size` only as a lone number.
reference: torch.nn.functional.lp_pool1d

inputs:
  input: {shape: [..., C, L]}
arguments:
  kernel_size: {type: int, length: null}
let: {n: 1, size: [L], span: [kernel_size], step: span if stride is None else stride}
laws:
  - holds: out == input.unfold(-1, kernel_size, step[0]).pow(norm_type).sum(-1).pow(1 / norm_type)
    when: not ceil_mode and 0.5 <= abs(norm_type) <= 10
    description: The formula, at powers for which float32 does not overflow.

examples:
  - title: The energy of frames
    inputs: {x: [B, C, 4 * T]}
    program: lp_pool1d(2, 4)
    output: [B, C, T]
  - title: Not a norm for negative values
    code: |
      x = torch.tensor([[3.0, -4]])
      print(lp_pool1d(x, 2, 2), lp_pool1d(x, 1, 2), lp_pool1d(x, 3, 2), lp_pool1d(x, float("inf"), 2))
    prints: tensor([[5.]]) tensor([[-1.]]) tensor([[nan]]) tensor([[4.]])
  - title: A short window is scaled up
    code: print(lp_pool1d(torch.tensor([[1.0, 2, 5]]), 1, 2, ceil_mode=True))
    prints: tensor([[ 3., 10.]])
  - title: No tuple for the window
    code: lp_pool1d(torch.ones(1, 4), 2, (2,))
    raises: TypeError
