signature: batch_norm(x, *, eps=1e-5, affine=True)
category: normalisation
summary: Normalise each channel of a batch of images by its running statistics.
description: |
  For each channel this is $\gamma \, (x - \mu) / \sqrt{\sigma^2 + \epsilon} + \beta$. Layers are checked in
  evaluation mode, where $\mu$ and $\sigma^2$ are stored averages and the images of a batch do not affect one another.
  Those averages are not learned by gradient, and so are not counted as parameters.
reference: torch.nn.BatchNorm2d

inputs:
  x: {shape: [B, C, H, W], description: A batch of images.}
outputs:
  out: {shape: x.shape, memory: copy, description: The normalised images.}
arguments:
  num_features: {type: int, value: C, description: Channels of the input.}
  eps: {type: float, min: 0, description: Added to the variance.}
  affine: {type: bool, description: Whether to learn a scale and an offset.}
parameters:
  weight: {shape: [C], when: affine, description: The scale $\gamma$.}
  bias: {shape: [C], when: affine, description: The offset $\beta$.}
derivatives: 2
laws:
  - holds: >-
      out.movedim(1, -1) == (x.movedim(1, -1) - module.running_mean) / (module.running_var + eps).sqrt()
      * (module.weight if affine else 1) + (module.bias if affine else 0)

examples:
  - title: Convolve, normalise, rectify
    description: The convolution needs no offset, as the normalisation brings its own.
    inputs: {x: [B, 3, H, W]}
    program: |
      conv2d(8, 3, padding=1, bias=False)
      batch_norm()
      relu()
    output: [B, 8, H, W]
    parameter_count: 232
