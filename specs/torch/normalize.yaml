extends: _number_range.yaml
signature: torch.nn.functional.normalize(input, p=2.0, dim=1, eps=1e-12)
category: normalisation
summary: Scale vectors to unit length.
description: |
  Each vector becomes $v / \max(\lVert v \rVert_p, \varepsilon)$. No mean is subtracted. The default axis is 1, not the
  last: it fails on a single vector, and on `[B, T, D]` it silently runs along time.

  A zero vector stays zero, except in float16, where the default `eps` rounds to 0 and the result is NaN.
reference: torch.nn.functional.normalize

inputs:
  input: {}
outputs:
  out:
    shape: input.shape
    memory: copy
arguments:
  p: {type: float, description: The order of the norm.}
  dim:
    type: [int, ints]
    nullable: true
    min: -rank
    max: rank - 1
    description: The axis or axes of one vector. `None` or an empty list means all of them.
  eps: {type: float, description: The least that is divided by.}
let:
  rank: max(input.ndim, 1)
  target: input.dtype
  numbers: "[eps]"
constraints:
  - require: distinct([d % rank for d in listed(dim)])
    code: E_ARGUMENT
    description: No axis is named twice.
  - {require: fits, code: E_ARGUMENT, description: "`eps` fits the dtype."}
dtypes: [floating, complex]
derivatives: 2
laws:
  - holds: out == input / torch.linalg.vector_norm(input, p, dim, keepdim=True).clamp_min(eps)
    description: The formula.
  - holds: torch.linalg.vector_norm(out, p, dim) == 1
    when: 1 <= p <= 3 and eps <= 1e-12
    description: The result has unit length.

examples:
  - title: Unit embeddings
    inputs: {x: [B, T, D]}
    program: normalize(dim=-1)
    output: [B, T, D]
  - title: A zero vector
    code: |
      x = torch.tensor([[3.0, 4], [0, 0]])
      print(normalize(x).flatten())
      print(normalize(x.half())[1])
    prints: |
      tensor([0.6000, 0.8000, 0.0000, 0.0000])
      tensor([nan, nan], dtype=torch.float16)
  - title: A single vector needs its axis named
    code: normalize(torch.ones(3))
    raises: IndexError
