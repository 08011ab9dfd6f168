signature: torch.linalg.eigh(input, UPLO='L')
name: linalg_eigh
category: linear algebra
summary: Find the eigenvalues and eigenvectors of a symmetric or Hermitian matrix.
reference: torch.linalg.eigh
description: |
  $A = Q \operatorname{diag}(\lambda) Q^H$. The eigenvalues *ascend*, the opposite of singular values, and the vectors
  are columns. Symmetry is not checked: only the triangle that `UPLO` names is read.

inputs:
  input: {shape: [..., N, N], empty: true, prepare: input + input.mH, description: Hermitian matrices.}
outputs:
  eigenvalues: {shape: [..., N], dtype: real(input.dtype), description: "Real, smallest first."}
  eigenvectors: {shape: [..., N, N], memory: copy, description: One column for each eigenvalue.}
arguments:
  UPLO: {choices: [L, U, l, u], description: Read the lower or the upper triangle.}
dtypes: [float32, float64, complex]
laws:
  - holds: eigenvectors * eigenvalues.unsqueeze(-2) @ eigenvectors.mH == input
  - holds: eigenvalues == eigenvalues.sort().values

examples:
  - title: Principal axes
    inputs: {covariance: [B, D, D]}
    program: variances, axes = linalg_eigh()
    output: [[B, D], [B, D, D]]
  - title: Each triangle gives its own answer
    code: |
      a = torch.tensor([[2.0, 0.0], [1.0, 2.0]])
      print(*(torch.linalg.eigh(a, side).eigenvalues.round(decimals=3) for side in "LU"))
    prints: tensor([1., 3.]) tensor([2., 2.])
  - title: The matrix is not called A
    description: That is its name in the docstring. The keyword is `input`.
    code: torch.linalg.eigh(A=torch.eye(2))
    raises: TypeError
