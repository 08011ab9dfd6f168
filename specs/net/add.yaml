signature: add(a, b)
category: elementwise
summary: Add two tensors of the same shape.
description: |
  This closes a skip connection. Nothing broadcasts, so a branch that changed the shape is found when the program is
  resolved, and cannot be stretched to fit by accident.
reference: reference.py:add

inputs:
  a: {shape: [...], description: One branch.}
  b: {shape: [...], description: The other branch.}
outputs:
  out: {shape: [...], memory: copy, description: The sum.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out - b == a

examples:
  - title: A residual block
    description: Each convolution has 2,304 weights, and each normalisation 32 parameters.
    inputs: {x: [B, 16, H, W]}
    program: |
      conv2d(16, 3, padding=1, bias=False)
      batch_norm()
      relu()
      conv2d(16, 3, padding=1, bias=False)
      branch = batch_norm()
      add(x, branch)
      relu()
    output: [B, 16, H, W]
    parameter_count: 4672
  - title: A branch that halves the image needs a shortcut that does too
    inputs: {x: [B, 8, 2 * H, 2 * W]}
    program: |
      branch = conv2d(x, 16, 3, stride=2, padding=1)
      shortcut = conv2d(x, 16, 1, stride=2)
      add(branch, shortcut)
    output: [B, 16, H, W]
    parameter_count: 1312
  - title: No broadcasting
    inputs: {x: [B, 8]}
    program: |
      score = linear(1)
      add(x, score)
    raises: E_SHAPE
