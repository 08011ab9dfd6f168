extends: _pointwise_pair.yaml
signature: torch.maximum(input, other)
summary: Take the larger of two tensors, element by element.
reference: torch.maximum
description: |
  Both operands must be tensors; for a number use `clamp`. A NaN on either side wins, where `torch.fmax` skips it.

constraints:
  - {require: other.dtype not in complex, code: E_DTYPE, description: Complex numbers have no order.}
dtypes: [bool, integer, floating]
derivatives: 2
laws:
  - holds: out == torch.where(input > other, input, other)

examples:
  - title: The corner where boxes start to overlap
    inputs: {a: [N, 1, 2], b: [M, 2]}
    program: maximum(a, b)
    output: [N, M, 2]
  - title: NaN spreads
    code: |
      a, b = torch.tensor([1.0, torch.nan]), torch.tensor(2.0)
      print(torch.maximum(a, b), torch.fmax(a, b))
    prints: tensor([2., nan]) tensor([2., 2.])
  - title: No numbers
    code: torch.maximum(torch.ones(2), 0)
    raises: TypeError
