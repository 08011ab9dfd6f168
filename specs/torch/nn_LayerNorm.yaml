signature: torch.nn.LayerNorm(input, normalized_shape, eps=1e-5, elementwise_affine=True, bias=True)
category: modules
summary: A layer that standardises the last axes, with a learned scale and shift for each element.
description: |
  It keeps no running statistics, so it does the same in training and in evaluation. A lone number is the *extent* of
  the last axis, not an axis. The parameters have the whole of `normalized_shape`, so normalising `[C, H, W]` costs
  $2CHW$ of them and ties the layer to one size of image.
reference: torch.nn.LayerNorm

inputs:
  input: {shape: "[..., *extents]", empty: true}
outputs:
  out:
    shape: input.shape
    memory: copy
arguments:
  normalized_shape: {type: [int, ints], min: 0, description: The extents of the axes that are normalised together.}
  eps: {type: float, description: Added to the variance under the root.}
  elementwise_affine: {type: bool, description: Whether there are any parameters.}
  bias: {type: bool, description: Whether there is a shift beside the scale.}
let:
  extents: listed(normalized_shape)
constraints:
  - require: len(extents) >= 1
    code: E_ARGUMENT
    description: At least one axis is normalised.
parameters:
  weight: {shape: extents, when: elementwise_affine, description: The scale. It starts at 1.}
  bias: {shape: extents, when: elementwise_affine and bias, description: The shift. It starts at 0.}
dtypes: [floating]
derivatives: 2
laws:
  - holds: out == torch.nn.functional.layer_norm(input, extents, eps=eps)
    description: A new layer only standardises.

examples:
  - title: Each token on its own
    inputs: {x: [B, T, 64]}
    program: LayerNorm(64)
    output: [B, T, 64]
    parameter_count: 128
  - title: A whole image
    inputs: {x: [B, 3, 8, 8]}
    program: LayerNorm([3, 8, 8])
    output: [B, 3, 8, 8]
    parameter_count: 384
  - title: The same in both modes
    code: |
      layer, x = torch.nn.LayerNorm(2), torch.tensor([10.0, 30])
      with torch.no_grad():
          print(layer.train()(x).round(decimals=3), layer.eval()(x).round(decimals=3))
    prints: tensor([-1.,  1.]) tensor([-1.,  1.])
