extends: _number_range.yaml
signature: torch.addmm(input, mat1, mat2, *, beta=1, alpha=1)
category: linear algebra
summary: Multiply two matrices and add a third.
reference: torch.addmm
description: |
  $\beta\,\text{input} + \alpha\,\text{mat1}\,\text{mat2}$. The term to add comes *first*, and it is stretched to the
  product's shape, never the other way. With `beta=0` it is not read, so its NaNs do not spread.

inputs:
  input: {rank: {max: 2}, empty: true, description: The term to add.}
  mat1: {shape: [N, K], empty: true}
  mat2: {shape: [K, M], empty: true}
outputs:
  out: {shape: [N, M], memory: copy}
arguments:
  beta: {type: [int, float], description: The factor on `input`.}
  alpha: {type: [int, float], description: The factor on the product.}
let:
  target: input.dtype if input.dtype in integer else None
  numbers: "[beta, alpha]"
constraints:
  - require: all(a == b or a == 1 for a, b in zip(input.shape[::-1], [M, N]))
    code: E_SHAPE
    description: "`input` stretches to the shape of the product."
  - require: K > 0 or N * M == 0 or beta == 0 or promote(input.dtype, beta) == input.dtype
    code: E_DTYPE
    description: With nothing to multiply, integer matrices need an integer `beta`.
  - {require: fits or N * M * K == 0, code: E_ARGUMENT, description: The factors fit the dtype.}
dtypes: [integer, floating, complex]
derivatives: 2
laws:
  - holds: out == beta * input + alpha * (mat1 @ mat2)

examples:
  - title: A dense layer
    inputs: {bias: [M], x: [B, K], w: [K, M]}
    program: addmm(bias, x, w)
    output: [B, M]
  - title: A zero beta hides NaN
    code: print(torch.addmm(torch.tensor(torch.nan), torch.ones(1, 2), torch.ones(2, 1), beta=0))
    prints: tensor([[2.]])
  - title: Integer matrices truncate the factors
    description: The docstring asks for integer factors here. A fraction raises no error.
    code: |
      four = torch.tensor([[4]])
      print(torch.addmm(four, four, four, alpha=0.5))
    prints: tensor([[4]])
