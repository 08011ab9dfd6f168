extends: [_pointwise_pair.yaml, _number_range.yaml]
signature: torch.sub(input, other, *, alpha=1)
summary: Subtract a tensor or a number from a tensor.
reference: torch.sub
description: |
  $\text{input} - \alpha \cdot \text{other}$. A boolean on either side is refused, so `1 - mask` fails where
  `1 + mask` works. Bytes wrap round below zero.

inputs:
  other: {dtype: [integer, floating, complex]}
arguments:
  alpha: {type: [int, float], description: The factor on `other`.}
let:
  target: promote(input, other)
  numbers: "[-alpha]"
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
dtypes: [integer, floating, complex]
derivatives: 2
laws:
  - holds: out == torch.add(input, other, alpha=-alpha)
variants:
  - title: Two tensors
  - title: A tensor and a number
    arguments:
      other: {type: [int, float]}
    outputs: {out: {shape: input.shape}}
    constraints: [*factor, *fits]

examples:
  - title: Every pairwise difference
    inputs: {a: [N, 1, D], b: [M, D]}
    program: sub(a, b)
    output: [N, M, D]
  - title: Pixels wrap round
    code: print(torch.sub(torch.tensor([10], dtype=torch.uint8), 20))
    prints: tensor([246], dtype=torch.uint8)
  - title: A mask cannot be subtracted
    code: torch.sub(torch.ones(2), torch.tensor([True, False]))
    raises: RuntimeError
