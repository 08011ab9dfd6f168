# yaml-language-server: $schema=../../opsheet.schema.json
signature: halves(x)
category: splitting
summary: Cut the last axis into two equal parts.
reference: reference.py:halves

inputs:
  x:
    shape: [..., D]
outputs:
  first:
    shape: [..., D / 2]
    memory: view
  second:
    shape: [..., D / 2]
    memory: view
constraints:
  - require: D % 2 == 0
laws:
  - holds: torch.cat([first, second], -1) == x

examples:
  - title: A gate and its values
    inputs: {x: [B, T, 2 * H]}
    program: gate, values = halves()
    output: [[B, T, H], [B, T, H]]
  - title: Four numbers
    code: print(*halves(torch.arange(4)))
    prints: tensor([0, 1]) tensor([2, 3])
