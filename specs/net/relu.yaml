signature: relu(x, /)
category: activation
summary: Replace each negative element with zero.
description: |
  Computes $\max(x, 0)$ into a new tensor. At exactly 0 the gradient is taken to be 0.
reference: torch.relu

inputs:
  x: {description: Any tensor.}
outputs:
  out: {shape: x.shape, memory: copy, description: The rectified tensor.}
dtypes: [integer, floating]
derivatives: 2
laws:
  - holds: out == (x + x.abs()) / 2

examples:
  - title: A hidden layer
    inputs: {x: [B, 4]}
    program: |
      linear(8)
      relu()
      linear(1)
    output: [B, 1]
    parameter_count: 49
  - title: Values and gradients
    code: |
      x = torch.tensor([-2.0, 0.0, 3.0], requires_grad=True)
      y = relu(x)
      y.sum().backward()
      print(y.tolist(), x.grad.tolist())
    prints: "[0.0, 0.0, 3.0] [0.0, 0.0, 1.0]"
