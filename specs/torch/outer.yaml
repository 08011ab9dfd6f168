signature: torch.outer(input, vec2)
category: linear algebra
summary: Multiply every element of one vector by every element of another.
reference: torch.outer
description: |
  $y_{ij} = a_i b_j$. Unlike `dot` and `mm` it promotes mixed dtypes. It does not flatten or batch its inputs.

inputs:
  input: {shape: [N], empty: true}
  vec2: {shape: [M], dtype: any, empty: true}
outputs:
  out: {shape: [N, M], dtype: "promote(input, vec2)", memory: copy}
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input.unsqueeze(1) * vec2

examples:
  - title: Angles for a rotary embedding
    inputs: {positions: {shape: [T], dtype: int64}, frequencies: [D]}
    program: outer(positions, frequencies)
    output: [T, D]
  - title: Integers with floats
    code: print(torch.outer(torch.tensor([1, 2]), torch.tensor([0.5, 10.0])).tolist())
    prints: "[[0.5, 10.0], [1.0, 20.0]]"
