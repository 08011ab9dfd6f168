extends: _unique.yaml
signature: torch.unique(input, sorted=True, return_inverse=False, return_counts=False, dim=None)
summary: Find the distinct elements of a tensor, or its distinct slices along an axis.
description: |
  The result is in ascending order, and not in order of first appearance, even with `sorted=False`. With a `dim`, whole
  slices are compared, so `dim=0` finds the distinct rows and not the distinct values within each. NaN equals nothing,
  so every NaN is kept.

  torch's docstring says that the inverse indices have the shape of the input. With a `dim` they are a vector, with one
  entry for each slice.
reference: torch.unique

arguments:
  sorted: {type: bool, description: Has no effect on the CPU.}
laws:
  - holds: (output[1:] > output[:-1]).all() == True
    when: dim is None
    description: The elements strictly ascend, whatever `sorted` is.

examples:
  - title: The tokens in a batch, and how often each occurs
    inputs: {tokens: {shape: [B, T], dtype: int64}}
    program: values, counts = unique(return_counts=True)
  - title: Values, inverse and counts
    code: print(torch.unique(torch.tensor([7, 2, 7, 5]), sorted=False, return_inverse=True, return_counts=True))
    prints: (tensor([2, 5, 7]), tensor([2, 0, 2, 1]), tensor([1, 1, 2]))
  - title: Distinct rows have one inverse index each
    code: |
      rows, inverse = torch.unique(torch.tensor([[3, 3], [1, 2], [3, 3]]), dim=0, return_inverse=True)
      print(rows.tolist(), inverse.tolist())
    prints: "[[1, 2], [3, 3]] [1, 0, 1]"
  - title: NaNs stay apart
    code: print(torch.unique(torch.full((2,), float("nan"))))
    prints: tensor([nan, nan])
