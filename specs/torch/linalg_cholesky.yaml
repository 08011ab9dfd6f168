signature: torch.linalg.cholesky(input, *, upper=False)
name: linalg_cholesky
category: linear algebra
summary: Factor a positive-definite matrix into a triangle and its conjugate transpose.
reference: torch.linalg.cholesky
description: |
  $A = L L^H$, or $A = U^H U$ with `upper`. Symmetry is not checked, as only one triangle is read. A matrix that is not
  positive definite raises an error.

inputs:
  input:
    shape: [..., N, N]
    empty: true
    prepare: input @ input.mH + N * torch.eye(N)
    description: Hermitian, positive-definite matrices.
outputs:
  out: {shape: input.shape, memory: copy}
arguments:
  upper: {type: bool, description: Return the upper triangular factor.}
dtypes: [float32, float64, complex]
derivatives: 2
laws:
  - holds: (out.mH @ out if upper else out @ out.mH) == input
  - holds: out == (out.triu() if upper else out.tril())

examples:
  - title: A batch of covariances
    inputs: {covariance: [B, D, D]}
    program: linalg_cholesky()
    output: [B, D, D]
  - title: The other triangle is ignored
    code: print(torch.linalg.cholesky(torch.tensor([[4.0, 99.0], [2.0, 10.0]])).round(decimals=3).tolist())
    prints: "[[2.0, 0.0], [1.0, 3.0]]"
  - title: Semidefinite is not enough
    code: torch.linalg.cholesky(torch.ones(2, 2))
    raises: _LinAlgError
  - title: The matrix is not called A
    description: That is its name in the docstring. The keyword is `input`.
    code: torch.linalg.cholesky(A=torch.eye(2))
    raises: TypeError
