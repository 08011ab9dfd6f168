signature: torch.nn.functional.linear(input, weight, bias=None)
category: linear algebra
summary: Apply an affine map to the last axis.
reference: torch.nn.functional.linear
description: |
  $y = x W^\top + b$. The weight is stored with its *output* features first, the transpose of what `x @ w` needs. A
  weight with one axis removes the last axis of the input.

inputs:
  input: {shape: [..., C_in], empty: true}
  weight:
    shape: "[*features, C_in]"
    rank: {max: 2}
    empty: true
    description: One row for each output feature, or a single vector.
  bias: {empty: true, description: "One value for each output feature, or one for all."}
outputs:
  out: {shape: "[..., *features]", memory: copy}
constraints:
  - require: bias is None or bias.shape in [features, [1] * len(features), []]
    code: E_SHAPE
    enforced: false
    description: Some other shapes happen to broadcast, depending on the kernel that the input's rank selects.
dtypes: [integer, floating, complex]
derivatives: 2
laws:
  - holds: out == input @ weight.t() + (0 if bias is None else bias)
known:
  - kind: rejects-valid
    when: weight.ndim == 1 and bias is not None and input.ndim == 2
    reason: A vector weight with a bias works for other ranks of input, but here torch hands it to `addmm`.

examples:
  - title: Widen each token
    inputs: {x: [B, T, D], w: [4 * D, D], b: [4 * D]}
    program: linear(x, w, b)
    output: [B, T, 4 * D]
  - title: Each row of the weight makes one output
    code: |
      weight = torch.tensor([[1.0, 0.0], [1.0, 1.0], [0.0, 2.0]])
      print(torch.nn.functional.linear(torch.tensor([3.0, 4.0]), weight))
    prints: tensor([3., 7., 8.])
  - title: A vector weight with a bias fails on a matrix
    description: The docstring allows all three of these shapes.
    code: torch.nn.functional.linear(torch.ones(2, 3), torch.ones(3), torch.tensor(1.0))
    raises: RuntimeError
