signature: torch.linalg.inv(A)
name: linalg_inv
category: linear algebra
summary: Invert square matrices.
reference: torch.linalg.inv
description: |
  One exactly singular matrix raises an error for the whole batch. A nearly singular one passes in silence, with huge
  entries.

inputs:
  A:
    shape: [..., N, N]
    empty: true
    prepare: A + 4 * (N + 1) * torch.eye(N)
    description: Invertible matrices.
outputs:
  out: {shape: A.shape, memory: copy}
dtypes: [float32, float64, complex]
derivatives: 2
laws:
  - holds: A @ out == torch.eye(N).expand_as(A)

examples:
  - title: Undo camera poses
    inputs: {poses: [B, 4, 4]}
    program: linalg_inv()
    output: [B, 4, 4]
  - title: Nearly singular
    code: print(torch.linalg.inv(torch.tensor([[1.0, 1.0], [1.0, 1.0 + 2**-20]]))[1].tolist())
    prints: "[-1048576.0, 1048576.0]"
  - title: One singular matrix in a batch
    code: torch.linalg.inv(torch.stack([torch.eye(2), torch.ones(2, 2)]))
    raises: _LinAlgError
