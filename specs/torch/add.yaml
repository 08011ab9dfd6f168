extends: [_pointwise_pair.yaml, _number_range.yaml]
signature: torch.add(input, other, *, alpha=1)
summary: Add two tensors, or a tensor and a number.
reference: torch.add
description: |
  $\text{input} + \alpha \cdot \text{other}$. A number, or a tensor with no axes, does not widen a dtype of its own
  kind, so bytes wrap round. On two booleans it is a logical or. `alpha` takes no part in promotion.

arguments:
  alpha: {type: [int, float], description: The factor on `other`.}
let:
  target: promote(input, other)
  numbers: "[alpha]"
sample:
  alpha: [1, 2, -1, 0.5, 128, -128, 300]
constraints:
  - &factor
    require: promote(alpha) == int64 or target not in [bool, *integer]
    code: E_DTYPE
    description: A float `alpha`, even 2.0, needs a result that can hold fractions.
  - &fits
    require: fits
    code: E_ARGUMENT
    description: The factor fits the result's dtype.
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input + alpha * other
    when: input.dtype != bool
variants:
  - title: Two tensors
  - title: A tensor and a number
    arguments:
      other: {type: [int, float, bool]}
    outputs: {out: {shape: input.shape}}
    constraints: [*factor, *fits]

examples:
  - title: A bias for each channel
    inputs: {x: [B, C, H, W], bias: [C, 1, 1]}
    program: add(x, bias)
    output: [B, C, H, W]
  - title: A column and a row make a matrix
    inputs: {column: [N, 1], row: [N]}
    program: add(column, row)
    output: [N, N]
  - title: Only a tensor with axes widens the result
    code: |
      x = torch.tensor([200], dtype=torch.uint8)
      print([torch.add(x, y).item() for y in (100, torch.tensor(100), torch.tensor([100]))])
    prints: "[44, 44, 300]"
  - title: Booleans do not count
    code: print(torch.add(torch.tensor([True, False]), torch.tensor([True, False])))
    prints: tensor([ True, False])
  - title: A fractional alpha does not promote integers
    code: torch.add(torch.tensor([1]), torch.tensor([2]), alpha=0.5)
    raises: RuntimeError
