extends: _sections.yaml
signature: torch.tensor_split(input, sections, dim=0)
summary: Cut one axis into an exact number of nearly equal pieces, or at listed positions.
description: |
  A number gives exactly that many pieces. Their sizes differ by at most 1, the longer ones come first, and some are
  empty if the axis is too short.

  A list holds **positions**, where `split` takes sizes. The pieces are the slices between neighbouring positions, by
  Python's rules: a negative position counts from the end, one past the end is no error, and positions that go
  backwards give an empty piece and then repeat elements.

  torch's docstring heads the second parameter `indices_or_sections`, but no such keyword exists. It is `sections`
  for a number, `indices` for a list, and `tensor_indices_or_sections` for either held in a tensor.
reference: torch.tensor_split

inputs:
  input: {rank: {min: 1}}
arguments:
  dim: {type: int, min: -input.ndim, max: input.ndim - 1, description: The axis to cut.}
let: {axis: dim}
variants:
  - title: A number of pieces
    arguments:
      sections: {type: int, min: 1, description: How many pieces to make.}
    outputs:
      out:
        count: sections
        shape: replace(input.shape, dim, (extent + sections - 1 - i) // sections)
    laws:
      - holds: torch.cat(out, dim) == input
        description: Joining the pieces restores the input.
  - title: A list of cuts
    signature: torch.tensor_split(input, indices, dim=0)
    arguments:
      indices: {type: ints, description: The positions at which new pieces start.}
    let:
      cuts: "[max(extent + c, 0) if c < 0 else min(c, extent) for c in indices]"
      edges: "[0, *cuts, extent]"
    outputs:
      out:
        count: len(indices) + 1
        shape: replace(input.shape, dim, max(edges[i + 1] - edges[i], 0))
    laws:
      - holds: torch.cat(out, dim) == input
        when: cuts == sorted(cuts)
        description: If the cuts are in order, joining the pieces restores the input.
related:
  - operator: chunk
    call: {chunks: sections}
    example: {input: [6], sections: 4, dim: 0}
    expect: differ
    description: Six in four is 2, 2, 1 and 1 here, and only three pieces of 2 in `chunk`.

examples:
  - title: Share out an odd batch
    inputs: {x: [2 * B + 1, D]}
    program: a, b = tensor_split(2)
    output: [[B + 1, D], [B, D]]
  - title: A count, then positions
    code: |
      x = torch.arange(6)
      print([piece.tolist() for piece in torch.tensor_split(x, 4)])
      print([piece.tolist() for piece in torch.tensor_split(x, [1, -2, 9])])
      print([piece.tolist() for piece in torch.tensor_split(x, torch.tensor([4, 2]))])
    prints: |
      [[0, 1], [2, 3], [4], [5]]
      [[0], [1, 2, 3], [4, 5], []]
      [[0, 1, 2, 3], [], [2, 3, 4, 5]]
  - title: The documented keyword is refused
    code: torch.tensor_split(torch.arange(6), indices_or_sections=2)
    raises: TypeError
