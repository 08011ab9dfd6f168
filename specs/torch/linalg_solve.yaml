signature: torch.linalg.solve(A, B, *, left=True)
name: linalg_solve
category: linear algebra
summary: Solve a square system of linear equations.
reference: torch.linalg.solve
description: |
  It finds $X$ in $AX = B$, or in $XA = B$ when `left` is false. `B` is read as vectors if it has one axis, or exactly
  the shape of `A` less its last axis. So an `[N, N]` right-hand side is one matrix for most batches, but `N` vectors
  when the batch happens to hold `N` systems.

inputs:
  A:
    shape: [..., N, N]
    empty: true
    prepare: A + 4 * (N + 1) * torch.eye(N)
    description: Invertible matrices.
  B: {rank: {min: 1}, empty: true, description: "The right-hand sides, as vectors or matrices."}
outputs:
  out:
    shape: A.shape[:-1] if vectors else broadcast(A.shape[:-2], B.shape[:-2]) + B.shape[-2:]
    memory: copy
arguments:
  left: {type: bool, description: Whether `A` stands on the left of the unknown.}
let:
  vectors: B.ndim == 1 or B.shape == A.shape[:-1]
constraints:
  - require: left or not vectors
    description: Vectors can only be solved for with `A` on the left.
  - require: B.shape[-2 if left and not vectors else -1] == N
    code: E_SHAPE
    description: "`B` has one entry for each equation."
  - require: vectors or broadcastable(A.shape[:-2], B.shape[:-2])
    code: E_SHAPE
    description: The batch axes broadcast.
dtypes: [float32, float64, complex]
derivatives: 2
laws:
  - holds: (A @ out.unsqueeze(-1)).squeeze(-1) == B.expand_as(out)
    when: vectors
  - holds: (A @ out if left else out @ A) == B.expand_as(out)
    when: not vectors

examples:
  - title: One vector for each system
    inputs: {a: [S, N, N], b: [S, N]}
    program: linalg_solve(a, b)
    output: [S, N]
  - title: Two equations
    code: print(torch.linalg.solve(torch.tensor([[2.0, 1.0], [0.0, 4.0]]), torch.tensor([4.0, 8.0])))
    prints: tensor([1., 2.])
  - title: The batch size changes what B means
    code: |
      for batch in (2, 3):
          print(torch.linalg.solve(torch.eye(3).expand(batch, 3, 3), torch.ones(3, 3)).shape)
    prints: |
      torch.Size([2, 3, 3])
      torch.Size([3, 3])
