extends: _sections.yaml
signature: torch.dsplit(input, sections)
summary: Cut a tensor along its third axis.
description: |
  This cuts axis 2: the channels of an image stored as `[H, W, C]`, but the height of a batch stored as `[B, C, H, W]`.

  Unlike in `tensor_split`, a number of pieces has to divide the axis. The keyword is `sections` for a number and
  `indices` for a list, and not `indices_or_sections` as torch's docstring has it.
reference: torch.dsplit

inputs:
  input: {rank: {min: 3}}
let:
  axis: 2
variants:
  - title: A number of pieces
    arguments:
      sections: {type: int, min: 1, description: How many equal pieces to make.}
    outputs:
      out: {count: sections, shape: "replace(input.shape, axis, extent / sections)"}
    constraints:
      - {require: extent % sections == 0, description: The axis divides with no remainder.}
    laws:
      - {holds: "torch.dstack(out) == input", description: "`dstack` puts the pieces together again."}
  - title: A list of cuts
    signature: torch.dsplit(input, indices)
    arguments:
      indices: {type: ints, description: The positions at which new pieces start.}
    outputs:
      out: {count: len(indices) + 1, shape: "replace(input.shape, axis, max(edges[i + 1] - edges[i], 0))"}
    let:
      cuts: "[max(extent + c, 0) if c < 0 else min(c, extent) for c in indices]"
      edges: "[0, *cuts, extent]"
    laws:
      - holds: out == torch.tensor_split(input, indices, axis)

examples:
  - title: Colour and opacity
    inputs: {x: [H, W, 4]}
    program: colour, alpha = dsplit([3])
    output: [[H, W, 3], [H, W, 1]]
  - title: Two halves of the depth
    code: print([piece.tolist() for piece in torch.dsplit(torch.arange(4).reshape(1, 1, 4), 2)])
    prints: "[[[[0, 1]]], [[[2, 3]]]]"
  - title: The documented keyword is refused
    code: torch.dsplit(torch.ones(2, 2, 2), indices_or_sections=2)
    raises: TypeError
