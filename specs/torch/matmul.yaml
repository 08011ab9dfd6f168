signature: torch.matmul(input, other)
category: linear algebra
summary: Multiply matrices, vectors, or batches of them.
reference: torch.matmul
description: |
  This is the `@` operator. The last two axes are the matrix and the others broadcast. Only a tensor with exactly one
  axis is a vector: a `[B, K]` batch of vectors is read as one matrix. Dtypes are not promoted.

inputs:
  input: {shape: [..., K], empty: true, description: "The left factor: a row vector, or matrices."}
  other: {rank: {min: 1}, empty: true, description: "The right factor: a column vector, or matrices."}
outputs:
  out: {shape: batch + rows + columns, memory: copy}
let:
  batch: broadcast(input.shape[:-2], other.shape[:-2])
  rows: input.shape[-2:-1]
  columns: other.shape[-1:] if other.ndim > 1 else []
constraints:
  - require: K == other.shape[-2 if other.ndim > 1 else 0]
    code: E_SHAPE
    description: The inner extents agree. An extent of 1 is not stretched here.
  - require: broadcastable(input.shape[:-2], other.shape[:-2])
    code: E_SHAPE
    description: The batch axes broadcast.
dtypes: [integer, floating, complex]
derivatives: 2
laws:
  - holds: out == (input * other).sum(-1)
    when: other.ndim == 1
  - holds: out == (input.unsqueeze(-1) * other).sum(-2)
    when: input.ndim == 1 and other.ndim > 1
  - holds: out == (input.unsqueeze(-1) * other.unsqueeze(-3)).sum(-2)
    when: input.ndim > 1 and other.ndim > 1
related:
  - operator: bmm
    call: {mat2: other}
    example: {input: [4, 2, 3], other: [1, 3, 5]}
    expect: differ
    description: "`bmm` takes exactly three axes, and does not broadcast."

examples:
  - title: Attention scores, with keys shared between heads
    inputs: {q: [B, H, T, D], k: [B, 1, D, S]}
    program: matmul(q, k)
    output: [B, H, T, S]
  - title: A vector leaves no axis behind
    inputs: {m: [B, N, K], v: [K]}
    program: matmul(m, v)
    output: [B, N]
  - title: Vector and matrix, in each order
    code: |
      m, v = torch.tensor([[1, 2], [3, 4]]), torch.tensor([1, 10])
      print(torch.matmul(v, v), torch.matmul(m, v), torch.matmul(v, m))
    prints: tensor(101) tensor([21, 43]) tensor([31, 42])
  - title: No promotion
    code: torch.matmul(torch.ones(2, 2), torch.ones(2, 2, dtype=torch.float64))
    raises: RuntimeError
