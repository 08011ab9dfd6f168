signature: torch.bmm(input, mat2)
category: linear algebra
summary: Multiply two equally long batches of matrices, pair by pair.
reference: torch.bmm
description: |
  There is exactly one batch axis, and it does not broadcast, even from an extent of 1.

inputs:
  input: {shape: [B, N, K], empty: true}
  mat2: {shape: [B, K, M], empty: true}
outputs:
  out: {shape: [B, N, M], memory: copy}
dtypes: [integer, floating, complex]
derivatives: 2
laws:
  - holds: out == (input.unsqueeze(-1) * mat2.unsqueeze(1)).sum(2)

examples:
  - title: Mix values by attention weights
    inputs: {weights: [B, T, S], v: [B, S, D]}
    program: bmm(weights, v)
    output: [B, T, D]
  - title: Two dot products at once
    code: |
      a = torch.tensor([[[1, 2]], [[3, 4]]])
      print(torch.bmm(a, a.mT).flatten())
    prints: tensor([ 5, 25])
  - title: One matrix is not shared out
    inputs: {x: [4, N, K], w: [1, K, M]}
    program: bmm(x, w)
    raises: E_SHAPE
