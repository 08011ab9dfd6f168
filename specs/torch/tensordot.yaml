signature: torch.tensordot(a, b, dims=2)
category: linear algebra
summary: Multiply two tensors and sum over pairs of their axes.
reference: torch.tensordot
description: |
  A number pairs the last `dims` axes of `a` with the first `dims` of `b`, in the same order. The default is 2, so on
  two matrices it gives a number, and not their product. A paired axis of extent 1 is stretched.

inputs:
  a: {empty: true}
  b: {empty: true}
outputs:
  out: {memory: copy}
dtypes: [integer, floating, complex]
derivatives: 2
variants:
  - title: A number of axes
    outputs: {out: {shape: "a.shape[:a.ndim - dims] + b.shape[dims:]"}}
    arguments:
      dims: {type: int, min: 0, max: "min(a.ndim, b.ndim)", description: How many axes to pair.}
    constraints:
      - require: broadcastable(a.shape[a.ndim - dims:], b.shape[:dims])
        code: E_SHAPE
        description: Paired extents are equal, or one of them is 1.
    laws:
      - holds: out == (a.reshape(a.shape + (1,) * (b.ndim - dims)) * b).sum(tuple(range(a.ndim - dims, a.ndim)))
        when: dims > 0
  - title: Two lists of axes
    signature: torch.tensordot(a, b, dims)
    outputs: {out: {shape: "[a.shape[d] for d in free_a] + [b.shape[d] for d in free_b]"}}
    arguments:
      dims: {type: int_lists, description: "Axes of `a`, and the axes of `b` that they pair with."}
    let:
      paired_a: "[d % a.ndim for d in dims[0]]"
      paired_b: "[d % b.ndim for d in dims[1]]"
      free_a: "[d for d in range(a.ndim) if d not in paired_a]"
      free_b: "[d for d in range(b.ndim) if d not in paired_b]"
    constraints:
      - require: len(dims[0]) == len(dims[1])
        code: E_ARGUMENT
      - require: all(-a.ndim <= d < a.ndim for d in dims[0]) and all(-b.ndim <= d < b.ndim for d in dims[1])
        code: E_ARGUMENT
        description: Each axis exists.
      - require: distinct(paired_a) and distinct(paired_b)
        description: No axis is paired twice.
      - require: broadcastable([a.shape[d] for d in paired_a], [b.shape[d] for d in paired_b])
        code: E_SHAPE
        description: Paired extents are equal, or one of them is 1.
    laws:
      - holds: out == reference(a.permute(free_a + paired_a), b.permute(paired_b + free_b), len(paired_a))

examples:
  - title: Merge attention heads
    inputs: {x: [B, T, H, D], w: [H, D, E]}
    program: tensordot(x, w)
    output: [B, T, E]
  - title: The default is not a matrix product
    code: |
      m = torch.tensor([[1, 2], [3, 4]])
      print(torch.tensordot(m, m), torch.tensordot(m, m, 1).tolist())
    prints: tensor(30) [[7, 10], [15, 22]]
  - title: Axes named in two lists
    inputs: {x: [P, Q, M], y: [Q, P, N]}
    program: tensordot(x, y, [[1, 0], [0, 1]])
    output: [M, N]
