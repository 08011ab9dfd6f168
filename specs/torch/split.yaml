signature: torch.split(tensor, split_size_or_sections, dim=0)
category: splitting
summary: Cut one axis into pieces of one size, or of listed sizes.
description: |
  A number is the **size** of each piece, not the number of pieces as it is in `chunk` and in NumPy's function of this
  name. Whatever remains forms a shorter last piece. A list gives the size of every piece, and has to account for the
  whole axis; `-1` does not stand for the rest.

  The pieces are views, so writing to one changes the input.
reference: torch.split

inputs:
  tensor: {rank: {min: 1}, empty: true, description: The tensor to cut.}
outputs:
  out: {memory: view, description: "The pieces, in order."}
arguments:
  dim: {type: int, min: -tensor.ndim, max: tensor.ndim - 1, description: The axis to cut.}
let:
  extent: tensor.shape[dim]
dtypes: [all]
derivatives: 2
variants:
  - title: One size
    arguments:
      split_size_or_sections:
        type: int
        min: 1 if extent > 0 else 0
        description: The size of every piece but the last.
    let: {size: split_size_or_sections}
    outputs:
      out:
        count: ceil(extent / size) if extent > 0 else 1
        shape: replace(tensor.shape, dim, min(size, extent - i * size))
    laws:
      - holds: torch.cat(out, dim) == tensor
        description: Joining the pieces restores the input.
  - title: A list of sizes
    arguments:
      split_size_or_sections: {type: ints, min: 0, description: The size of each piece.}
    let: {sizes: split_size_or_sections}
    outputs:
      out:
        count: len(sizes)
        shape: replace(tensor.shape, dim, sizes[i])
    constraints:
      - require: sum(sizes) == extent
        description: The sizes add up to the axis.
    laws:
      - holds: torch.cat(out, dim) == tensor
        when: len(sizes) > 0
        description: Joining the pieces restores the input.
related:
  - operator: aclnn/aclnnSplitTensor
    call: {self: tensor, splitSections: split_size_or_sections}
    when: not is_list(split_size_or_sections)
    within: both
    example: {tensor: [7], split_size_or_sections: 3, dim: 0}
    expect: agree
    description: The vendor's operator is the form with one size, for up to 8 axes. Its torch reference is what ran.
  - operator: chunk
    call: {input: tensor, chunks: split_size_or_sections}
    when: not is_list(split_size_or_sections)
    example: {tensor: [6], split_size_or_sections: 2, dim: 0}
    expect: differ
    description: The same number is a size here and a count there.

examples:
  - title: Box, confidence and class scores
    inputs: {x: [B, C + 5]}
    program: box, confidence, scores = split([4, 1, C], dim=1)
    output: [[B, 4], [B, 1], [B, C]]
  - title: One size, then a list
    code: |
      x = torch.arange(5)
      print(torch.split(x, 2))
      print(torch.split(x, [1, 4]))
    prints: |
      (tensor([0, 1]), tensor([2, 3]), tensor([4]))
      (tensor([0]), tensor([1, 2, 3, 4]))
  - title: Writing through a piece
    code: |
      x = torch.arange(5)
      torch.split(x, 2)[1].zero_()
      print(x)
    prints: tensor([0, 1, 0, 0, 4])
  - title: No -1 for the rest
    code: torch.split(torch.arange(5), [2, -1])
    raises: RuntimeError
