signature: softmax(x, *, dim=-1)
category: activation
summary: Turn the scores along one axis into probabilities that sum to 1.
description: |
  Computes $e^{x_k} / \sum_j e^{x_j}$. Only differences between scores matter, and large scores do not overflow. The
  default axis is the last, where `linear` puts its features; for the channels of an image, pass `dim=1`.
reference: reference.py:softmax

inputs:
  x: {rank: {min: 1}, description: The scores.}
outputs:
  out: {shape: x.shape, memory: copy, description: The probabilities.}
arguments:
  dim: {type: int, min: -x.ndim, max: x.ndim - 1, description: The axis whose scores compete.}
dtypes: [floating]
derivatives: 2
laws:
  - holds: out == x.exp() / x.exp().sum(dim, keepdim=True)

examples:
  - title: A class for each pixel
    inputs: {x: [B, 16, H, W]}
    program: |
      conv2d(4, 1)
      softmax(dim=1)
    output: [B, 4, H, W]
    parameter_count: 68
  - title: Large scores
    code: print(softmax(torch.tensor([1000.0, 1000.0])))
    prints: tensor([0.5000, 0.5000])
