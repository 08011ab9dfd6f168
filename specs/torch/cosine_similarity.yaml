signature: torch.nn.functional.cosine_similarity(x1, x2, dim=1, eps=1e-8)
category: reduction
summary: Give the cosine of the angle between matching vectors of two tensors.
description: |
  The result is $x_1 \cdot x_2 \,/\, (\max(\lVert x_1 \rVert, \varepsilon) \max(\lVert x_2 \rVert, \varepsilon))$.
  It pairs row with row, and is no table of all pairs unless you add axes so that the inputs broadcast to one.

  The default axis is 1, not the last. A zero vector gives 0, not NaN.
reference: torch.nn.functional.cosine_similarity

inputs:
  x1: {empty: true}
  x2: {dtype: any, empty: true}
outputs:
  out:
    shape: remove(common, dim) if len(common) > 0 else []
    dtype: promote(x1.dtype, x2.dtype)
    memory: copy
arguments:
  dim: {type: int, min: -rank, max: rank - 1, description: "The axis of the vectors, counted after broadcasting."}
  eps: {type: float, min: 0, description: The least length that a vector is taken to have.}
let:
  rank: max(x1.ndim, x2.ndim, 1)
  common: broadcast(x1.shape, x2.shape)
constraints:
  - require: broadcastable(x1.shape, x2.shape)
    description: The shapes broadcast, along `dim` too.
  - require: promote(x1, x2) in floating
    code: E_DTYPE
    description: At least one is floating, and neither is complex.
derivatives: 1
laws:
  - holds: >-
      out == (torch.nn.functional.normalize(x1.expand(common), 2, dim, eps)
      * torch.nn.functional.normalize(x2.expand(common), 2, dim, eps)).sum(dim)
    description: It is the dot product of the two unit vectors.
known:
  - kind: derivative
    when: eps > 1e-4
    reason: For a vector shorter than `eps`, autograd still differentiates its length, and the gradient is wrong.
dtypes: [floating]

examples:
  - title: All pairs, by broadcasting
    inputs: {queries: [Q, 1, D], documents: [N, D]}
    program: cosine_similarity(queries, documents, dim=-1)
    output: [Q, N]
  - title: Row with row
    code: |
      a = torch.tensor([[3.0, 4], [1, 0], [0, 0]])
      b = torch.tensor([[1.0, 0], [-5, 0], [1, 1]])
      print(cosine_similarity(a, b))
    prints: tensor([ 0.6000, -1.0000,  0.0000])
