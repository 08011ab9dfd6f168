signature: >-
  torch.nn.functional.interpolate(input, size=None, scale_factor=None, mode='nearest', align_corners=None,
  recompute_scale_factor=None, antialias=False)
category: resampling
summary: Resize every axis after the first two, to a given size or by a given factor.
description: |
  The first two axes are always batch and channels, so a single image `[C, H, W]` is taken for a batch of signals and
  only its width changes. A factor gives $\lfloor \text{extent} \cdot \text{factor} \rfloor$.

  The default, `'nearest'`, reads from $\lfloor i / \text{factor} \rfloor$, which shifts the picture by up to half a
  pixel; `'nearest-exact'` reads from the pixels' centres. Shrinking does not smooth first unless `antialias` is set
  or the mode is `'area'`. `'bicubic'` can leave the range of its input.
reference: torch.nn.functional.interpolate

inputs:
  input:
    shape: "[N, C, *extents]"
    rank: {min: 3, max: 5}
    description: A batch of signals, images or volumes.
outputs:
  out:
    shape: "[N, C, *out_size]"
    memory: copy
arguments:
  size: {type: [int, ints], length: input.ndim - 2, min: 0, description: The new extents.}
  scale_factor: {type: [float, floats], length: input.ndim - 2, description: What each extent is multiplied by.}
  mode:
    choices: [nearest, nearest-exact, area, linear, bilinear, bicubic, lanczos, trilinear]
    description: How a new value is worked out from the old ones near it.
  align_corners:
    type: bool
    description: If true, the centres of the first and last pixels stay in place. If not, their outer edges do.
  recompute_scale_factor:
    type: bool
    description: If true, positions follow the ratio of the rounded sizes, and not the factor as given.
  antialias: {type: bool, description: Widen the filter when shrinking.}
let:
  out_size: size if scale_factor is None else [floor(e * f) for e, f in zip(extents, scale_factor)]
  any_rank: mode in ['nearest', 'nearest-exact', 'area']
  mode_rank: 3 if mode == 'linear' else 5 if mode == 'trilinear' else 4
constraints:
  - require: (size is None) != (scale_factor is None)
    code: E_ARGUMENT
    description: Exactly one of the two is given.
  - require: any_rank or input.ndim == mode_rank
    description: "`'linear'` is for signals, `'trilinear'` for volumes, and the other smooth modes for images."
  - require: not any_rank or align_corners is None
    code: E_ARGUMENT
    description: The nearest and area modes refuse `align_corners`, even as `False`.
  - require: not (recompute_scale_factor and size is not None)
    code: E_ARGUMENT
    description: Only a factor can be recomputed.
  - require: not antialias or mode in ['bilinear', 'bicubic', 'lanczos']
    code: E_ARGUMENT
    description: Antialiasing is for the smooth modes on images.
  - require: mode != 'lanczos' or (antialias and not align_corners)
    code: E_ARGUMENT
    description: "`'lanczos'` has to be antialiased, and cannot align corners."
  - require: mode == 'area' or all(extent >= 1 for extent in out_size)
    description: Only `'area'` can give an empty result.
  - require: mode != 'area' or scale_factor is None or min(scale_factor) >= 0
    code: E_ARGUMENT
    enforced: false
    description: No factor is negative. In this mode torch rounds a small negative extent to 0 and carries on.
laws:
  - holds: out == getattr(torch.nn.functional, f'adaptive_avg_pool{len(extents)}d')(input, out_size)
    when: mode == 'area'
    description: "`'area'` is adaptive average pooling."
  - holds: reference(out, extents) == input
    when: mode == 'nearest' and size is not None and all(new in [old, 2 * old] for old, new in zip(extents, size))
    description: Doubling with `'nearest'` loses nothing.
  - holds: out.flatten(2)[..., -1] == input.flatten(2)[..., -1]
    when: align_corners and not antialias and all(extent > 1 for extent in out_size)
    description: With `align_corners` the last corner keeps its value.
  - holds: reference(torch.ones_like(input), size, scale_factor, mode, align_corners, recompute_scale_factor) == 1
    when: not antialias
    description: The weights of each result add up to 1.

examples:
  - title: Double an image
    inputs: {x: [B, C, H, W]}
    program: interpolate(scale_factor=2, mode='bilinear')
    output: [B, C, 2 * H, 2 * W]
  - title: A lone image changes only in width
    inputs: {image: [3, 8, 8]}
    program: interpolate(scale_factor=2.0)
    output: [3, 8, 16]
  - title: What align_corners does
    code: |
      x = torch.tensor([[[0.0, 12]]])
      print(interpolate(x, 4, mode="linear"))
      print(interpolate(x, 4, mode="linear", align_corners=True))
    prints: |
      tensor([[[ 0.,  3.,  9., 12.]]])
      tensor([[[ 0.,  4.,  8., 12.]]])
  - title: nearest is off centre
    code: |
      x = torch.arange(6.0).view(1, 1, 6)
      print(interpolate(x, 2), interpolate(x, 2, mode="nearest-exact"))
    prints: tensor([[[0., 3.]]]) tensor([[[1., 4.]]])
  - title: bicubic overshoots
    code: print(interpolate(torch.tensor([[[[0.0, 256]]]]), (1, 4), mode="bicubic"))
    prints: tensor([[[[-27.,  58., 198., 283.]]]])
  - title: align_corners is refused, not ignored
    description: torch's docstring says only that it has no effect in this mode.
    code: interpolate(torch.ones(1, 1, 2), 4, mode="nearest", align_corners=False)
    raises: ValueError
