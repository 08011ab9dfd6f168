signature: torch.lerp(input, end, weight)
category: elementwise
summary: Move from one tensor towards another by some share of the way.
reference: torch.lerp
description: |
  $\text{input} + w\,(\text{end} - \text{input})$. The weight is not held to $[0, 1]$, so it can overshoot. The two
  ends must have the same dtype.

inputs:
  input: {empty: true, description: The result at weight 0.}
  end: {empty: true, description: The result at weight 1.}
outputs:
  out: {memory: copy}
derivatives: 2
laws:
  - holds: out == input + weight * (end - input)
variants:
  - title: One weight
    arguments:
      weight: {type: [int, float]}
    outputs: {out: {shape: "broadcast(input.shape, end.shape)"}}
    constraints:
      - {require: "broadcastable(input.shape, end.shape)", code: E_SHAPE}
    dtypes: [floating, complex]
  - title: A tensor of weights
    dtypes: [floating, complex]
    inputs:
      weight: {dtype: any, empty: true}
    outputs:
      out: {shape: "broadcast(input.shape, end.shape, weight.shape)", dtype: "promote(input, end, weight)"}
    constraints:
      - {require: "broadcastable(input.shape, end.shape)", code: E_SHAPE}
      - {require: "broadcastable(broadcast(input.shape, end.shape), weight.shape)", code: E_SHAPE}
      - require: weight.dtype == input.dtype or weight.ndim == 0
        code: E_DTYPE
        description: Only a weight with no axes may have a dtype of its own.
      - require: promote(input, end, weight) in floating + complex
        code: E_DTYPE
        description: The result can hold fractions.

examples:
  - title: Steps between two embeddings
    inputs: {a: [D], b: [D], t: [S, 1]}
    program: lerp(a, b, t)
    output: [S, D]
  - title: Past the end
    code: print(torch.lerp(torch.tensor(10.0), torch.tensor(20.0), torch.tensor([0.0, 0.5, 2.0])))
    prints: tensor([10., 15., 30.])
  - title: The ends are not promoted
    code: torch.lerp(torch.zeros(2), torch.ones(2, dtype=torch.float64), 0.5)
    raises: RuntimeError
