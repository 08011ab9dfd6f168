extends: _reduce_axes.yaml
signature: torch.amax(input, dim=None, keepdim=False)
summary: Find the largest value over any set of axes.
reference: torch.amax
description: |
  It returns values only, where `max` along an axis returns a pair. Equal maxima share the gradient evenly.

constraints:
  - require: all(n > 0 for a, n in enumerate(input.shape) if a in axes)
    description: No reduced axis is empty.
dtypes: [bool, integer, floating]
derivatives: 2
laws:
  - holds: out == -torch.amin(-input, dim, keepdim)
    when: input.dtype in floating
  - holds: out == input.max(dim, keepdim).values
    when: dim is not None and not is_list(dim)

examples:
  - title: Global max pooling
    inputs: {x: [B, C, H, W]}
    program: amax([2, 3])
    output: [B, C]
  - title: A tie shares the gradient
    code: |
      x = torch.tensor([2.0, 2.0, 1.0], requires_grad=True)
      print(*torch.autograd.grad(torch.amax(x, 0), x))
    prints: tensor([0.5000, 0.5000, 0.0000])
