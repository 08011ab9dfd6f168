extends: _pointwise_pair.yaml
signature: torch.minimum(input, other)
summary: Take the smaller of two tensors, element by element.
reference: torch.minimum
description: |
  Both operands must be tensors. Where they are equal each gets half of the gradient, and a NaN on either side wins.

constraints:
  - {require: other.dtype not in complex, code: E_DTYPE, description: Complex numbers have no order.}
dtypes: [bool, integer, floating]
derivatives: 2
laws:
  - holds: out == torch.where(input < other, input, other)

examples:
  - title: A limit for each feature
    inputs: {x: [B, D], limit: [D]}
    program: minimum(x, limit)
    output: [B, D]
  - title: A tie halves the gradient
    code: |
      x = torch.tensor([0.0, 1.0, 2.0, 3.0], requires_grad=True)
      y = torch.minimum(x, torch.tensor([1.0, 1.0, 1.0, torch.nan]))
      print(y.tolist(), torch.autograd.grad(y.sum(), x)[0][:3].tolist())
    prints: "[0.0, 1.0, 1.0, nan] [1.0, 0.5, 0.0]"
