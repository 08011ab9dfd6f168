extends: _unique.yaml
signature: torch.unique_consecutive(input, *, return_inverse=False, return_counts=False, dim=None)
summary: Collapse each run of equal elements, or of equal slices, into one.
description: |
  Nothing is sorted, and a value that comes back later appears again. With the counts this is a run-length encoding,
  which `repeat_interleave` decodes. Without a `dim` the tensor is flattened, so a run may carry on into the next row.

  **Pass the options by keyword.** torch accepts them by position too, but then looks for the two flags one place too
  far along, and can return an empty tensor for the one that was asked for. The signature here rules that out.
reference: torch.unique_consecutive

laws:
  - holds: output.repeat_interleave(counts, dim) == (input.flatten() if dim is None else input)
    when: return_counts
    description: Repeating by the counts rebuilds the input.
  - holds: (output[1:] != output[:-1]).all() == True
    when: dim is None
    description: No two neighbours are equal.
related:
  - operator: unique
    example: {input: [6]}
    expect: differ
    description: "`unique` sorts, and removes repeats however far apart they are."

examples:
  - title: Collapse repeated labels
    inputs: {labels: {shape: [T], dtype: int64}}
    program: values, lengths = unique_consecutive(return_counts=True)
  - title: Run lengths, across the end of a row
    code: print(torch.unique_consecutive(torch.tensor([[7, 7, 2], [2, 2, 7]]), return_counts=True))
    prints: (tensor([7, 2, 7]), tensor([2, 3, 1]))
  - title: By position, the inverse comes back empty
    code: |
      x = torch.tensor([5, 5, 6])
      print(torch.unique_consecutive(x, return_inverse=True)[1].tolist())
      print(torch.unique_consecutive(x, True)[1].tolist())
    prints: |
      [0, 0, 1]
      []
