extends: _arg_extreme.yaml
signature: torch.argmax(input, dim=None, keepdim=False)
summary: Find the position of the largest element.
reference: torch.argmax
description: |
  Without `dim` the result is one position in the flattened tensor, and not a coordinate. The first of equal maxima
  wins. Booleans are refused, although `max` takes them.

laws:
  - holds: out == input.max(dim, keepdim).indices
    when: dim is not None
  - holds: input.flatten()[out] == input.max().item()
    when: dim is None

examples:
  - title: Greedy decoding
    inputs: {logits: [B, T, V]}
    program: argmax(-1)
    output: [B, T]
  - title: From a flat position to a coordinate
    code: |
      x = torch.tensor([[1, 2], [9, 9]])
      print(torch.argmax(x), torch.unravel_index(torch.argmax(x), x.shape))
    prints: tensor(2) (tensor(1), tensor(0))
  - title: No first True
    description: The docstring equates it with the indices of `max`, which accepts this input.
    code: torch.argmax(torch.tensor([False, True]), 0)
    raises: RuntimeError
