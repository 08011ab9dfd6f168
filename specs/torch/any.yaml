extends: _truth.yaml
signature: torch.any(input, dim=None, keepdim=False)
summary: Test whether some element is non-zero.
reference: torch.any
description: |
  It is false of no elements at all, and NaN counts as true. The result is boolean, except that `uint8` stays `uint8`.
  An empty `dim` list reduces nothing.

laws:
  - holds: out == ~torch.all(input == 0, dim, keepdim)

examples:
  - title: Images with a marked pixel
    inputs: {mask: {shape: [B, H, W], dtype: bool}}
    program: any([1, 2])
    output: [B]
  - title: Nothing, NaN and bytes
    code: |
      print(torch.any(torch.ones(0)), torch.any(torch.tensor([torch.nan])))
      print(torch.any(torch.tensor([0, 7], dtype=torch.uint8)))
    prints: |
      tensor(False) tensor(True)
      tensor(1, dtype=torch.uint8)
