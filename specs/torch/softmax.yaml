extends: _softmax.yaml
signature: torch.nn.functional.softmax(input, dim=None, _stacklevel=3, dtype=None)
summary: Turn scores along one axis into probabilities that add up to 1.
description: |
  The result is $e^{x_i} / \sum_j e^{x_j}$, computed so that large scores do not overflow. A score of $-\infty$ gets
  probability 0, but a slice that is all $-\infty$, such as a fully masked row, gives NaN.

  Always name `dim`. Without it, a tensor with three axes is normalised over its *batch*.
reference: torch.nn.functional.softmax

laws:
  - holds: out == input.exp() / input.exp().sum(axis, keepdim=True)
    when: dtype is None and compute in floating
    description: The formula.
  - holds: out == reference(input.to(dtype), axis)
    when: dtype is not None
    description: The cast comes first.

related:
  - operator: normalize
    call: {p: 1.0, dim: axis}
    when: dtype is None
    within: both
    example: {input: [2, 3], dim: 1}
    expect: differ
    description: With `p=1` it also scales to a total of 1, but takes no exponential and keeps the signs.

examples:
  - title: Attention weights
    inputs: {scores: [B, H, T, S]}
    program: softmax(dim=-1)
    output: [B, H, T, S]
  - title: Large and masked scores
    code: |
      inf = float("inf")
      print(softmax(torch.tensor([[1000.0, 1000, -inf], [-inf, -inf, -inf]]), -1))
    prints: |
      tensor([[0.5000, 0.5000, 0.0000],
              [   nan,    nan,    nan]])
  - title: Without dim
    code: print(softmax(torch.tensor([[[1.0, 2, 3]]])))
    prints: tensor([[[1., 1., 1.]]])
