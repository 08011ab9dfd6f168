signature: torch.dot(input, tensor)
category: linear algebra
summary: Take the inner product of two vectors.
reference: torch.dot
description: |
  $\sum_i a_i b_i$, for tensors with exactly one axis. Neither side is conjugated, so for a complex vector `dot(z, z)`
  is not its squared length; `torch.vdot` gives that.

inputs:
  input: {shape: [N], empty: true}
  tensor: {shape: [N], empty: true}
outputs:
  out: {shape: [], memory: copy}
dtypes: [integer, floating, complex]
derivatives: 2
laws:
  - holds: out == (input * tensor).sum()
related:
  - operator: matmul
    call: {other: tensor}
    example: {input: [2, 2], tensor: [2]}
    expect: differ
    description: They agree on vectors, and only `matmul` goes on to matrices.

examples:
  - title: Two vectors give a number
    inputs: {a: [N], b: [N]}
    program: dot(a, b)
    output: []
  - title: No conjugate
    code: |
      z = torch.tensor([2j])
      print(torch.dot(z, z).real, torch.vdot(z, z).real)
    prints: tensor(-4.) tensor(4.)
