extends: _select_element.yaml
signature: torch.min(input, dim, keepdim=False)
summary: Find the smallest element along an axis, overall, or of two tensors.
reference: torch.min
description: |
  Three operators share this name, and the second argument chooses between them. An integer is always an *axis*, so
  `min(x, 1)` does not cap at one, and it returns a pair. NaN counts as the smallest value here, just as it counts as
  the largest in `max`.

dtypes: [bool, integer, floating]
variants:
  - title: Along one axis
    constraints:
      - {require: length > 0, description: There is an element to choose.}
  - title: Every element
    signature: torch.min(input)
    outputs:
      out: {shape: [], memory: copy}
    let: null
    constraints:
      - {require: prod(input.shape) > 0, description: There is an element to choose.}
    laws:
      - holds: out == input.flatten().sort().values[0]
  - title: Two tensors
    signature: torch.min(input, other)
    inputs:
      other: {dtype: any, empty: true}
    outputs:
      out: {shape: "broadcast(input.shape, other.shape)", dtype: "promote(input, other)", memory: copy}
    let: null
    constraints:
      - {require: "broadcastable(input.shape, other.shape)", code: E_SHAPE}
      - {require: other.dtype not in complex, code: E_DTYPE, description: Complex numbers have no order.}
    laws:
      - holds: out == torch.minimum(input, other)

examples:
  - title: The nearest centre
    inputs: {distances: [N, K]}
    program: distance, centre = min(-1)
    output: [[N], [N]]
  - title: NaN wins both ways
    code: |
      x = torch.tensor([1.0, torch.nan, 3.0])
      print(*torch.min(x, 0), *torch.max(x, 0))
    prints: tensor(nan) tensor(1) tensor(nan) tensor(1)
