extends: _select_element.yaml
signature: torch.median(input, dim, keepdim=False)
summary: Pick the middle element in sorted order.
reference: torch.median
description: |
  Of an even number of elements it returns the lower middle one, and never their average. With `dim` the result is a
  pair. Without it the whole tensor is reduced, and an empty one gives NaN.

dtypes: [integer, floating]
variants:
  - title: Along one axis
    constraints:
      - {require: length > 0, description: There is an element to choose.}
    laws:
      - holds: values == input.kthvalue((length + 1) // 2, dim, keepdim).values
  - title: Every element
    signature: torch.median(input)
    outputs:
      out: {shape: [], memory: copy}
    let: null
    laws:
      - holds: out == input.flatten().sort().values[(input.numel() - 1) // 2]
        when: prod(input.shape) > 0

examples:
  - title: A background from frames
    inputs: {video: [T, H, W]}
    program: background, frame = median(0)
    output: [[H, W], [H, W]]
  - title: The lower of two
    code: |
      x = torch.tensor([1.0, 2.0, 3.0, 4.0])
      print(torch.median(x), torch.quantile(x, 0.5), torch.median(x[:0]))
    prints: tensor(2.) tensor(2.5000) tensor(nan)
  - title: dim has no default
    description: The docstring gives `dim=-1` as the default, and says that `None` reduces every axis. Both calls fail.
    code: |
      for arguments in ({"keepdim": True}, {"dim": None}):
          try:
              torch.median(torch.ones(2, 3), **arguments)
          except TypeError:
              print("refused", arguments)
    prints: |
      refused {'keepdim': True}
      refused {'dim': None}
