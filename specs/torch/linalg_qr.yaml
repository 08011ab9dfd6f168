signature: torch.linalg.qr(A, mode='reduced')
name: linalg_qr
category: linear algebra
summary: Factor a matrix into orthonormal columns and an upper triangle.
reference: torch.linalg.qr
description: |
  $A = QR$. The diagonal of $R$ may have either sign. `mode='r'` still returns a pair, whose `Q` is empty. Gradients
  are refused in that mode, and in `'complete'` mode for a tall matrix.

inputs:
  A: {shape: [..., M, N], empty: true}
outputs:
  Q: {shape: "[0] if mode == 'r' else [..., M, K]", description: Orthonormal columns.}
  R: {shape: [..., K, N], memory: copy, description: Upper triangular.}
arguments:
  mode: {choices: [reduced, complete, r], description: "Whether `Q` is as narrow as it can be, square, or left out."}
let:
  K: M if mode == 'complete' else min(M, N)
dtypes: [float32, float64, complex]
laws:
  - holds: Q @ R == A
    when: mode != 'r'
  - holds: Q.mH @ Q == torch.eye(K).expand(*A.shape[:-2], K, K)
    when: mode != 'r'
  - holds: R == R.triu()

examples:
  - title: A basis for a tall matrix
    inputs: {a: [B, N + 4, N]}
    program: q, r = linalg_qr()
    output: [[B, N + 4, N], [B, N, N]]
  - title: Only R
    code: |
      q, r = torch.linalg.qr(torch.tensor([[3.0], [4.0]]), mode="r")
      print(q.shape, r.abs().round(decimals=3))
    prints: torch.Size([0]) tensor([[5.]])
  - title: No gradient through a complete Q
    code: torch.linalg.qr(torch.eye(3, 2, requires_grad=True), mode="complete").R.sum().backward()
    raises: RuntimeError
