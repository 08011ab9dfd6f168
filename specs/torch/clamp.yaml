extends: _number_range.yaml
signature: torch.clamp(input, min=None, max=None)
category: elementwise
summary: Hold each element between a lower and an upper limit.
reference: torch.clamp
description: |
  The lower limit is applied first, so if the limits cross, `max` wins. A float limit turns an integer tensor into
  floats. NaN passes through. On `uint8`, a negative limit wraps round to a high one.

inputs:
  input: {empty: true}
outputs:
  out: {dtype: "promote(input, min, max)", memory: copy}
constraints:
  - &limited {require: min is not None or max is not None, description: There is at least one limit.}
laws:
  - holds: out == torch.minimum(reference(input, min), torch.as_tensor(max, dtype=input.dtype))
    when: min is not None and max is not None
  - holds: out == torch.where(input < min, min, input)
    when: max is None
  - holds: out == torch.where(input > max, max, input)
    when: min is None
variants:
  - title: Numbers as limits
    arguments:
      min: {type: [int, float], description: The lower limit.}
      max: {type: [int, float], description: The upper limit.}
    outputs: {out: {shape: input.shape}}
    let:
      target: promote(input, min, max)
      numbers: listed(min) + listed(max)
    constraints:
      - *limited
      - {require: fits, code: E_ARGUMENT, description: The limits fit the result's dtype.}
    sample:
      max: [1, 6.0, 127, 255, 256, 100000.0, .inf]
    dtypes: [bool, integer, floating]
    derivatives: 2
  - title: Tensors as limits
    dtypes: [bool, integer, floating]
    inputs:
      min: {dtype: any, empty: true, description: The lower limits.}
      max: {dtype: any, empty: true, description: The upper limits.}
    outputs: {out: {shape: "broadcast(input.shape, low, high)"}}
    let:
      highest: null
      lowest: null
      fits: null
      low: "[] if min is None else min.shape"
      high: "[] if max is None else max.shape"
    constraints:
      - *limited
      - require: broadcastable(low, high) and broadcastable(input.shape, broadcast(low, high))
        code: E_SHAPE
        description: The three shapes broadcast.
      - require: all(t.dtype not in complex for t in [input, min, max] if t is not None)
        code: E_DTYPE
        description: Complex numbers have no order.
      - require: promote(input, min, max) != bool or min is None or max is None
        code: E_DTYPE
        description: Booleans can be held on one side only.
    derivatives: 2
known:
  - kind: derivative
    when: >-
      min is not None and max is not None
      and broadcast(input.shape, min.shape) != broadcast(input.shape, max.shape)
    reason: The backward pass raises an error when the two limits stretch the input to different shapes.

examples:
  - title: Keep pixels in range
    inputs: {x: [B, 3, H, W]}
    program: clamp(0.0, 1.0)
    output: [B, 3, H, W]
  - title: Crossed limits, a float limit, and NaN
    code: |
      x = torch.tensor([0, 9])
      print(torch.clamp(x, 5, 2), torch.clamp(x, max=2.0), torch.clamp(torch.tensor(torch.nan), 0, 1))
    prints: tensor([2, 2]) tensor([0., 2.]) tensor(nan)
  - title: The forward pass broadcasts further than the backward pass
    code: |
      y = torch.clamp(torch.zeros(1, requires_grad=True), torch.zeros(1), torch.ones(2))
      y.sum().backward()
    raises: RuntimeError
  - title: A lower limit of -1 on bytes is 255
    code: print(torch.clamp(torch.tensor([0, 7], dtype=torch.uint8), min=-1).tolist())
    prints: "[255, 255]"
