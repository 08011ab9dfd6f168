extends: _sections.yaml
signature: torch.vsplit(input, sections)
summary: Cut a tensor into groups of rows.
description: |
  This cuts axis 0. A vector is refused, although it has such an axis.

  Unlike in `tensor_split`, a number of pieces has to divide the axis. The keyword is `sections` for a number and
  `indices` for a list, and not `indices_or_sections` as torch's docstring has it.
reference: torch.vsplit

inputs:
  input: {rank: {min: 2}}
let:
  axis: 0
variants:
  - title: A number of pieces
    arguments:
      sections: {type: int, min: 1, description: How many equal pieces to make.}
    outputs:
      out: {count: sections, shape: "replace(input.shape, axis, extent / sections)"}
    constraints:
      - {require: extent % sections == 0, description: The axis divides with no remainder.}
    laws:
      - {holds: "torch.vstack(out) == input", description: "`vstack` puts the pieces together again."}
  - title: A list of cuts
    signature: torch.vsplit(input, indices)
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
  - title: Top and bottom halves
    inputs: {x: [2 * H, W]}
    program: top, bottom = vsplit(2)
    output: [[H, W], [H, W]]
  - title: The first row and the others
    code: print([piece.tolist() for piece in torch.vsplit(torch.arange(6).reshape(3, 2), [1])])
    prints: "[[[0, 1]], [[2, 3], [4, 5]]]"
  - title: A vector has no rows
    code: torch.vsplit(torch.ones(4), 2)
    raises: RuntimeError
  - title: The documented keyword is refused
    code: torch.vsplit(torch.ones(2, 2, 2), indices_or_sections=2)
    raises: TypeError
