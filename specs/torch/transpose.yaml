signature: torch.transpose(input, dim0, dim1)
category: moving
summary: Swap two axes.
description: |
  Both axes must be named, in either order, and the others stay where they are. To reorder all of them, as NumPy's
  function of this name does, use `permute`. The result is a view with swapped strides, so writes go through.
reference: torch.transpose

inputs:
  input: {empty: true, description: The tensor to rearrange.}
outputs:
  out:
    shape: "[input.shape[b if d == a else a if d == b else d] for d in range(input.ndim)]"
    memory: view
    description: The rearranged tensor.
arguments:
  dim0: {type: int, min: -axes, max: axes - 1, description: One axis.}
  dim1: {type: int, min: -axes, max: axes - 1, description: The other axis. It may be the same one.}
let:
  axes: max(input.ndim, 1)
  a: dim0 % axes
  b: dim1 % axes
dtypes: [all]
derivatives: 2
laws:
  - holds: out.transpose(dim0, dim1) == input
    description: Swapping twice changes nothing.
related:
  - operator: movedim
    call: {source: dim0, destination: dim1}
    example: {input: [2, 3, 4], dim0: 0, dim1: 2}
    expect: differ
    description: "`movedim` shifts the axes in between, so the two agree only for neighbours."

examples:
  - title: Heads before tokens
    inputs: {x: [B, T, H, D]}
    program: transpose(1, 2)
    output: [B, H, T, D]
  - title: Writing through the view
    code: |
      x = torch.tensor([[1, 2, 3], [4, 5, 6]])
      y = torch.transpose(x, 0, 1)
      y[0] = 0
      print(y.tolist(), x.tolist())
    prints: "[[0, 0], [2, 5], [3, 6]] [[0, 2, 3], [0, 5, 6]]"
