extends: _stacking.yaml
signature: torch.hstack(tensors)
summary: Join tensors side by side.
description: |
  Matrices and higher ranks are joined along axis 1. Vectors are joined **end to end**, and do not become columns:
  `column_stack` does that. A tensor without axes counts as a vector of one element.

  The first tensor decides which axis is joined. As in `cat`, tensors of shape `[0]` are passed over, but one that
  comes first still makes it axis 0, so that matrices are then stacked downwards.
reference: torch.hstack

outputs:
  out:
    shape: replace(shapes[0], axis, sum(s[axis] for s in shapes)) if shapes else [0]
let:
  axis: 0 if tensors[0].ndim <= 1 else 1
  shapes: "[t.shape if t.ndim > 0 else [1] for t in tensors if t.shape != [0]]"
laws:
  - holds: out == torch.cat([torch.atleast_1d(t) for t in tensors], axis)
related:
  - operator: column_stack
    example: {tensors: [[3], [3]]}
    expect: differ
    description: Two vectors make a longer vector here, and a matrix of two columns there.

examples:
  - title: More columns
    inputs: {a: [N, J], b: [N, K]}
    program: hstack([a, b])
    output: [N, J + K]
  - title: Vectors and numbers go end to end
    code: print(torch.hstack([torch.tensor([1, 2]), torch.tensor(3)]))
    prints: tensor([1, 2, 3])
  - title: An empty vector in front changes the direction
    code: |
      x = torch.ones(2, 3)
      print(torch.hstack([x, x]).shape)
      print(torch.hstack([torch.tensor([]), x, x]).shape)
    prints: |
      torch.Size([2, 6])
      torch.Size([4, 3])
