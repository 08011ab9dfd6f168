extends: _truth.yaml
signature: torch.all(input, dim=None, keepdim=False)
summary: Test whether every element is non-zero.
reference: torch.all
description: |
  It is true of no elements at all. The result is boolean, except that `uint8` stays `uint8`. An empty `dim` list
  reduces *nothing*, the opposite of what it does in `sum`.

laws:
  - holds: out == ~torch.any(input == 0, dim, keepdim)
related:
  - operator: sum
    example: {input: [2, 3], dim: []}
    expect: differ
    description: The two read an empty list of axes in opposite ways.

examples:
  - title: Rows that match throughout
    inputs: {same: {shape: [B, T], dtype: bool}}
    program: all(1)
    output: [B]
  - title: No elements, and no axes
    code: print(torch.all(torch.ones(0)), torch.all(torch.tensor([2, 0]), dim=[]))
    prints: tensor(True) tensor([ True, False])
