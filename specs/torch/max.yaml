extends: _select_element.yaml
signature: torch.max(input, dim, keepdim=False)
summary: Find the largest element along an axis, overall, or of two tensors.
reference: torch.max
description: |
  Three operators share this name, and the second argument chooses between them. An integer is always an *axis*, so
  `max(x, 0)` does not clip at zero, and it returns a pair. Along an axis the first of equal maxima wins and takes the
  whole gradient; over every element they share it.

dtypes: [bool, integer, floating]
variants:
  - title: Along one axis
    constraints:
      - {require: length > 0, description: There is an element to choose.}
  - title: Every element
    signature: torch.max(input)
    outputs:
      out: {shape: [], memory: copy}
    let: null
    constraints:
      - {require: prod(input.shape) > 0, description: There is an element to choose.}
    laws:
      - holds: out == input.flatten().sort().values[-1]
  - title: Two tensors
    signature: torch.max(input, other)
    inputs:
      other: {dtype: any, empty: true}
    outputs:
      out: {shape: "broadcast(input.shape, other.shape)", dtype: "promote(input, other)", memory: copy}
    let: null
    constraints:
      - {require: "broadcastable(input.shape, other.shape)", code: E_SHAPE}
      - {require: other.dtype not in complex, code: E_DTYPE, description: Complex numbers have no order.}
    laws:
      - holds: out == torch.maximum(input, other)
related:
  - operator: amax
    example: {input: [2, 3], dim: 1}
    expect: differ
    description: "`amax` returns the values alone, and takes several axes."

examples:
  - title: The best class and its score
    inputs: {x: [B, C]}
    program: score, label = max(1)
    output: [[B], [B]]
  - title: Zero as an axis, and as a tensor
    code: |
      x = torch.tensor([-1, 5, 5])
      print(*torch.max(x, 0), torch.max(x, torch.tensor(0)))
    prints: tensor(5) tensor(1) tensor([0, 5, 5])
  - title: Who gets the gradient in a tie
    code: |
      x = torch.ones(2, requires_grad=True)
      print(*torch.autograd.grad(torch.max(x, 0).values, x), *torch.autograd.grad(torch.max(x), x))
    prints: tensor([1., 0.]) tensor([0.5000, 0.5000])
