extends: _reduce_axes.yaml
signature: torch.linalg.vector_norm(x, ord=2, dim=None, keepdim=False, *, dtype=None)
name: linalg_vector_norm
category: linear algebra
summary: Measure the length of vectors that lie along some axes.
reference: torch.linalg.vector_norm
description: |
  $\left(\sum_i |x_i|^p\right)^{1/p}$. The second parameter is the order, and not the axis. An order of 0 counts
  non-zero elements, and $\pm\infty$ picks the largest or smallest magnitude. Several axes are flattened into one
  vector, so this is never a spectral norm.

inputs:
  input: null
  x: {empty: true}
outputs:
  out: {dtype: real(dtype or x.dtype)}
arguments:
  ord: {type: [int, float], description: The order $p$.}
  dtype: {type: dtype, description: Cast the input to this first.}
let:
  rank: max(x.ndim, 1)
  reduced: "[1 if a in axes else n for a, n in enumerate(x.shape) if keepdim or a not in axes]"
constraints:
  - require: 0 <= ord < inf or all(n > 0 for a, n in enumerate(x.shape) if a in axes)
    description: A negative or infinite order has no value for an empty vector.
  - require: >-
      dtype is None
      or (dtype in (complex if x.dtype in complex else floating) and promote(x.dtype, dtype) == dtype)
    code: E_DTYPE
    description: "`dtype` may widen the input, but not narrow it or make it complex."
sample:
  ord: [0, 1, 2, .inf, -.inf]
dtypes: [floating, complex]
laws:
  - holds: out == x.abs().pow(ord).sum(dim, keepdim).pow(1 / ord)
    when: dtype is None and 0.5 <= abs(ord) <= 8
  - holds: out == (x != 0).sum(dim, keepdim)
    when: ord == 0
  - holds: out == x.abs().amax(dim, keepdim)
    when: ord == inf

examples:
  - title: The length of each embedding
    inputs: {x: [B, T, D]}
    program: linalg_vector_norm(dim=-1, keepdim=True)
    output: [B, T, 1]
  - title: Four orders
    code: |
      x = torch.tensor([3.0, -4.0, 0.0])
      print([torch.linalg.vector_norm(x, p).item() for p in (0, 1, 2, torch.inf)])
    prints: "[2.0, 7.0, 5.0, 4.0]"
  - title: No named norms
    description: The docstring lists `'fro'` and `'nuc'` among the orders.
    code: torch.linalg.vector_norm(torch.ones(2, 2), "fro")
    raises: TypeError
