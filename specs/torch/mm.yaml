signature: torch.mm(input, mat2)
category: linear algebra
summary: Multiply two matrices.
reference: torch.mm
description: |
  $y_{ij} = \sum_k a_{ik} b_{kj}$. Both factors have exactly two axes; vectors and batches need `matmul`. An inner
  extent of 0 gives zeros.

inputs:
  input: {shape: [N, K], empty: true}
  mat2: {shape: [K, M], empty: true}
outputs:
  out: {shape: [N, M], memory: copy}
dtypes: [integer, floating, complex]
derivatives: 2
laws:
  - holds: out == (input.unsqueeze(-1) * mat2).sum(1)
related:
  - operator: matmul
    call: {other: mat2}
    within: ours
    example: {input: [2, 3], mat2: [3, 4]}
    expect: agree

examples:
  - title: Project a batch of rows
    inputs: {x: [B, D], w: [D, 16]}
    program: mm(x, w)
    output: [B, 16]
  - title: A sum of nothing
    code: print(torch.mm(torch.ones(1, 0), torch.ones(0, 2)))
    prints: tensor([[0., 0.]])
