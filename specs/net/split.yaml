signature: split(x, size, *, dim=1)
category: shape
summary: Cut one axis into a first section of a given size and the rest.
description: |
  There are always two outputs, both views of `x`, and neither may be empty. For sections of one size, use `chunk`.

  The name is torch's but the meaning is not: `torch.split` goes on cutting pieces of `size` until the axis is used up.
reference: reference.py:split

inputs:
  x:
    rank: {min: 1}
    description: The tensor to cut.
outputs:
  first:
    shape: replace(x.shape, dim, size)
    memory: view
    description: The leading `size` entries.
  rest:
    shape: replace(x.shape, dim, x.shape[dim] - size)
    memory: view
    description: Everything after them.
arguments:
  size: {type: int, min: 1, description: The extent of the first section.}
  dim: {type: int, min: 0, max: x.ndim - 1, description: The axis to cut; 0 is the batch.}
constraints:
  - require: size < x.shape[dim]
    description: Something is left for the second section.
dtypes: [all]
derivatives: 2
laws:
  - holds: torch.cat([first, rest], dim) == x
    description: Joining the two restores the input.
related:
  - operator: torch/split
    call: {tensor: x, split_size_or_sections: size}
    within: ours
    example: {x: [7], size: 2, dim: 0}
    expect: differ
    description: Taking 2 from 7 gives 2 and 5 here, and 2, 2, 2 and 1 in torch.

examples:
  - title: Transform some features and pass the others on
    inputs: {x: [B, 10]}
    program: |
      head, tail = split(4)
      mixed = linear(head, 2)
      concat(mixed, tail)
    output: [B, 8]
    parameter_count: 10
  - title: Take the first token off a sequence
    inputs: {x: [B, T + 1, D]}
    program: token, others = split(1)
    output: [[B, 1, D], [B, T, D]]
  - title: The rest may not be empty
    inputs: {x: [B, 4]}
    program: a, b = split(4)
    raises: E_CONSTRAINT
  - title: Two and the rest
    code: print(split(torch.arange(5), 2, dim=0))
    prints: (tensor([0, 1]), tensor([2, 3, 4]))
