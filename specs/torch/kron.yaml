signature: torch.kron(input, other)
category: linear algebra
summary: Replace each element of one tensor by a scaled copy of another.
reference: torch.kron
description: |
  The Kronecker product, for any ranks. Shapes are lined up from the right and multiplied axis by axis, so batch axes
  multiply too: there is no batched form. The first factor sets the coarse pattern and the second the fine one.

inputs:
  input: {empty: true}
  other: {dtype: any, empty: true}
outputs:
  out: {shape: "[m * n for m, n in zip(coarse, fine)]", dtype: "promote(input.dtype, other.dtype)", memory: copy}
let:
  coarse: "[1] * (other.ndim - input.ndim) + input.shape"
  fine: "[1] * (input.ndim - other.ndim) + other.shape"
dtypes: [all]
derivatives: 2
laws:
  - holds: out == (input[:, None, :, None] * other[:, None, :]).reshape(out.shape)
    when: input.ndim == 2 and other.ndim == 2
  - holds: out.square().sum() == input.square().sum() * other.square().sum()
    when: input.dtype in floating

examples:
  - title: Enlarge each pixel to a block
    inputs: {x: [C, H, W], block: [2, 2]}
    program: kron(x, block)
    output: [C, 2 * H, 2 * W]
  - title: The order matters
    code: |
      a, b = torch.tensor([1, 2]), torch.tensor([1, 1])
      print(torch.kron(a, b), torch.kron(b, a))
    prints: tensor([1, 1, 2, 2]) tensor([1, 2, 1, 2])
