signature: torch.linalg.det(A)
name: linalg_det
category: linear algebra
summary: Compute the determinant of square matrices.
reference: torch.linalg.det
description: |
  It is a product of $N$ factors, so it underflows to 0 on large matrices that are perfectly invertible;
  `torch.linalg.slogdet` does not. A matrix with no rows has determinant 1.

inputs:
  A: {shape: [..., N, N], empty: true}
outputs:
  out: {shape: [...], memory: copy}
dtypes: [float32, float64, complex]
derivatives: 2
laws:
  - holds: out == A[..., 0, 0] * A[..., 1, 1] - A[..., 0, 1] * A[..., 1, 0]
    when: N == 2
  - holds: out == torch.linalg.eigvals(A).prod(-1).real
    when: N <= 8 and A.dtype in floating

examples:
  - title: One number for each Jacobian
    inputs: {jacobian: [B, T, D, D]}
    program: linalg_det()
    output: [B, T]
  - title: Underflow, and the empty matrix
    code: |
      a = 0.1 * torch.eye(100)
      print(torch.linalg.det(a), torch.linalg.slogdet(a).logabsdet.round(), torch.linalg.det(a[:0, :0]))
    prints: tensor(0.) tensor(-230.) tensor(1.)
