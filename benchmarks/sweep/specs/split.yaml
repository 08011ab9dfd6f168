signature: torch.split(tensor, split_size_or_sections, dim=0)
category: splitting
summary: Cut an axis into blocks of one size.
reference: torch.split

inputs:
  tensor: {rank: {min: 1}}
outputs:
  out:
    count: ceil(tensor.shape[dim] / split_size_or_sections)
    shape: replace(tensor.shape, dim, min(split_size_or_sections, tensor.shape[dim] - i * split_size_or_sections))
arguments:
  split_size_or_sections: {type: int, min: 1}
  dim: {type: int, min: -tensor.ndim, max: tensor.ndim - 1}

examples:
  - title: Seven in threes
    inputs: {x: [7, D]}
    program: a, b, c = split(3)
