signature: torch.cat(tensors, dim=0)
category: joining
summary: Place tensors end to end along an axis that they already have.
description: |
  The extents along `dim` add up, and every other extent must agree exactly: nothing broadcasts. Tensors without axes
  cannot be joined this way; `stack` does that. Mixed dtypes are promoted.

  A tensor of shape `[0]` is passed over whatever the other shapes are, so `torch.tensor([])` can start a result that
  grows in a loop. Its dtype still counts, which turns a result of integers into floats.
reference: torch.cat

inputs:
  tensors: {list: true, rank: {min: 1}, empty: true, dtype: any, description: "The tensors to join, in order."}
outputs:
  out:
    shape: replace(shapes[0], dim, sum(s[dim] for s in shapes)) if shapes else [0]
    dtype: promote(tensors)
    memory: copy
    description: The joined tensor.
arguments:
  dim:
    type: int
    min: -len(shapes[0]) if shapes else None
    max: len(shapes[0]) - 1 if shapes else None
    description: The axis that grows. It is not checked if every tensor is passed over.
let:
  shapes: "[t.shape for t in tensors if t.shape != [0]]"
constraints:
  - require: all(len(s) == len(shapes[0]) for s in shapes)
    description: The ranks agree.
  - require: all(remove(s, dim) == remove(shapes[0], dim) for s in shapes)
    description: Every other axis agrees.
derivatives: 2
laws:
  - holds: out.split([s[dim] for s in shapes], dim) == tuple(t.to(out.dtype) for t in tensors if t.shape != (0,))
    when: len(shapes) > 0
    description: Cutting at the seams gives the inputs back.
related:
  - operator: stack
    example: {tensors: [[2, 3], [2, 3]], dim: 0}
    expect: differ
    description: "`cat` lengthens an axis, and `stack` adds one."

examples:
  - title: Join the channels of a skip connection
    inputs: {up: [B, C, H, W], skip: [B, K, H, W]}
    program: cat([up, skip], dim=1)
    output: [B, C + K, H, W]
  - title: Below, then beside
    code: |
      x, y = torch.tensor([[1, 2]]), torch.tensor([[3, 4]])
      print(torch.cat([x, y]).tolist())
      print(torch.cat([x, y], dim=1).tolist())
    prints: |
      [[1, 2], [3, 4]]
      [[1, 2, 3, 4]]
  - title: An empty start changes the dtype
    code: print(torch.cat([torch.tensor([]), torch.tensor([[1, 2]])]))
    prints: tensor([[1., 2.]])
  - title: Numbers have no axis to join along
    code: torch.cat([torch.tensor(1), torch.tensor(2)])
    raises: RuntimeError
