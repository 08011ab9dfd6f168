signature: torch.linalg.svd(A, full_matrices=True, *, driver=None)
name: linalg_svd
category: linear algebra
summary: Factor a matrix into two orthonormal bases and its singular values.
reference: torch.linalg.svd
description: |
  $A = U \operatorname{diag}(S) V^H$. The third result is already transposed. By default both bases are square, so for
  a matrix that is not, the three results do not multiply together as they stand: pass `full_matrices=False`.

inputs:
  A: {shape: [..., M, N], empty: true}
outputs:
  U: {shape: "[..., M, M if full_matrices else K]", description: "Left singular vectors, as columns."}
  S: {shape: [..., K], dtype: real(A.dtype), description: "Singular values, largest first."}
  Vh: {shape: "[..., N if full_matrices else K, N]", description: "Right singular vectors, as conjugated rows."}
arguments:
  full_matrices: {type: bool, description: Complete both bases to square matrices.}
  driver: {type: str, description: The routine to use on CUDA.}
let:
  K: min(M, N)
constraints:
  - require: driver is None or prod(A.shape) == 0
    description: On the CPU there is no routine to choose. An empty input returns before this is checked.
sample:
  driver: [null, null, null, gesvd]
dtypes: [float32, float64, complex]
laws:
  - holds: U[..., :K] * S.unsqueeze(-2) @ Vh[..., :K, :] == A
  - holds: S == S.abs().sort(descending=True).values
  - holds: (U.mH @ U)[..., :K, :K] == torch.eye(K).expand(*A.shape[:-2], K, K)

examples:
  - title: The thin form of a tall matrix
    inputs: {a: [N + 8, N]}
    program: u, s, vh = linalg_svd(full_matrices=False)
    output: [[N + 8, N], [N], [N, N]]
  - title: The default is the full form
    code: |
      u, s, vh = torch.linalg.svd(torch.tensor([[2.0, 0.0], [0.0, -3.0], [0.0, 0.0]]))
      print(u.shape, s.round(decimals=3), vh.shape)
    prints: torch.Size([3, 3]) tensor([3., 2.]) torch.Size([2, 2])
