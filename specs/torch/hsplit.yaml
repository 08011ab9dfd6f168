extends: _sections.yaml
signature: torch.hsplit(input, sections)
summary: Cut a tensor into groups of columns.
description: |
  This cuts axis 1, which is no longer the last axis once there are three. A vector is cut along its only axis.

  Unlike in `tensor_split`, a number of pieces has to divide the axis. The keyword is `sections` for a number and
  `indices` for a list, and not `indices_or_sections` as torch's docstring has it.
reference: torch.hsplit

inputs:
  input: {rank: {min: 1}}
let:
  axis: 0 if input.ndim == 1 else 1
variants:
  - title: A number of pieces
    arguments:
      sections: {type: int, min: 1, description: How many equal pieces to make.}
    outputs:
      out: {count: sections, shape: "replace(input.shape, axis, extent / sections)"}
    constraints:
      - {require: extent % sections == 0, description: The axis divides with no remainder.}
    laws:
      - {holds: "torch.hstack(out) == input", description: "`hstack` puts the pieces together again."}
  - title: A list of cuts
    signature: torch.hsplit(input, indices)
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
  - title: Left and right halves
    inputs: {x: [H, 2 * W, 3]}
    program: left, right = hsplit(2)
    output: [[H, W, 3], [H, W, 3]]
  - title: The first column and the others
    code: print([piece.tolist() for piece in torch.hsplit(torch.arange(6).reshape(2, 3), [1])])
    prints: "[[[0], [3]], [[1, 2], [4, 5]]]"
  - title: Three columns do not halve
    code: torch.hsplit(torch.ones(2, 3), 2)
    raises: RuntimeError
  - title: The documented keyword is refused
    code: torch.hsplit(torch.ones(2, 2, 2), indices_or_sections=2)
    raises: TypeError
