signature: torch.gather(input, dim, index)
category: indexing
summary: Pick one element along an axis for each entry of an index tensor.
reference: torch.gather

inputs:
  input:
    rank: {min: 1}
    enforced: false
  index:
    rank: {min: 1}
    enforced: false
    dtype: [int32, int64]
    values:
      min: 0
      max: input.shape[dim] - 1
outputs:
  out:
    shape: index.shape
    memory: copy
arguments:
  dim: {type: int, min: -input.ndim, max: input.ndim - 1}
constraints:
  - require: index.ndim == input.ndim
  - require: all(a <= b for a, b in zip(remove(index.shape, dim), remove(input.shape, dim)))
    description: Off the chosen axis, `index` is no larger than `input`.

examples:
  - title: One score for each row
    code: |
      scores = torch.tensor([[5, 7], [9, 4]])
      print(torch.gather(scores, 1, torch.tensor([[1], [0]])).flatten())
    prints: tensor([7, 9])
