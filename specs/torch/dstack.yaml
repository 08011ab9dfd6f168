extends: _stacking.yaml
signature: torch.dstack(tensors)
summary: Join tensors along their third axis.
description: |
  A matrix `[H, W]` first becomes `[H, W, 1]`. A vector `[W]` becomes `[1, W, 1]`, with a new axis on *both* sides, and
  a tensor without axes `[1, 1, 1]`. Then all are joined along axis 2, which from four axes up is not the last.
reference: torch.dstack

let:
  axis: 2
  shapes: "[t.shape if t.ndim >= 3 else [*t.shape, 1] if t.ndim == 2 else [1, prod(t.shape), 1] for t in tensors]"
laws:
  - holds: out == torch.cat([torch.atleast_3d(t) for t in tensors], 2)

examples:
  - title: Add opacity to an image
    inputs: {colour: [H, W, 3], alpha: [H, W]}
    program: dstack([colour, alpha])
    output: [H, W, 4]
  - title: Two vectors gain two axes
    code: print(torch.dstack([torch.tensor([1, 2, 3]), torch.tensor([4, 5, 6])]).tolist())
    prints: "[[[1, 4], [2, 5], [3, 6]]]"
