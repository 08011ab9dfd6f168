signature: torch.eye(n, *, dtype=None)
category: creation
summary: Make a matrix with ones on its diagonal and zeros elsewhere.
reference: torch.eye
description: |
  It need not be square. There is no batch axis and no offset for the diagonal.

arguments:
  n: {type: int, min: 0, description: The number of rows.}
  dtype: {type: dtype}
outputs:
  out: {dtype: dtype or float32}
laws:
  - holds: out == (torch.arange(n).unsqueeze(1) == torch.arange(out.shape[1]))
variants:
  - title: Square
    outputs: {out: {shape: [n, n]}}
  - title: Rectangular
    signature: torch.eye(n, m, *, dtype=None)
    outputs: {out: {shape: [n, m]}}
    arguments:
      m: {type: int, min: 0, description: The number of columns.}

examples:
  - title: Add to the diagonal of a batch
    inputs: {a: [B, N, N]}
    program: |
      identity = eye(N)
      add(a, identity, alpha=1e-6)
    output: [B, N, N]
  - title: Wider than tall
    code: print(torch.eye(2, 3, dtype=torch.int64).tolist())
    prints: "[[1, 0, 0], [0, 1, 0]]"
  - title: The documented default is refused
    description: The docstring's signature has `m=None`.
    code: torch.eye(2, None)
    raises: TypeError
