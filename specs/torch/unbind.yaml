signature: torch.unbind(input, dim=0)
category: splitting
summary: Take a tensor apart into its slices along one axis, dropping that axis.
description: |
  The result is a tuple with one tensor for each position along `dim`. A matrix falls into its rows with `dim=0`, and
  into its columns with `dim=1`. A negative `dim` counts back from the last axis.

  Each slice has one axis fewer than the input. That is the difference from `split` and `chunk`, whose pieces keep
  the axis that was cut. `stack` is the inverse: it lines tensors up along a new axis, which `unbind` removes.
reference: torch.unbind

inputs:
  input: {rank: {min: 1}, empty: true, description: The tensor to take apart.}
outputs:
  out:
    count: input.shape[dim]
    shape: remove(input.shape, dim)
    memory: view
    description: The slices, in order.
arguments:
  dim: {type: int, min: -input.ndim, max: input.ndim - 1, description: The axis to drop.}
dtypes: [all]
derivatives: 2
laws:
  - holds: torch.stack(out, dim) == input
    when: input.shape[dim] > 0
    description: "`stack` undoes `unbind`."
related:
  - operator: split
    call: {tensor: input, split_size_or_sections: 1}
    example: {input: [2, 3], dim: 0}
    expect: differ
    description: Pieces of size 1 hold the same elements, but keep the axis.

examples:
  - title: Three colour planes
    inputs: {x: [3, H, W]}
    program: red, green, blue = unbind(0)
    output: [[H, W], [H, W], [H, W]]
  - title: The rows of a matrix
    description: A 2 × 2 matrix gives a tuple of two vectors.
    code: |
      matrix = torch.tensor([[11, 19], [21, 18]])
      print(matrix)
      print(torch.unbind(matrix, dim=0))
    prints: |
      tensor([[11, 19],
              [21, 18]])
      (tensor([11, 19]), tensor([21, 18]))
  - title: The columns of a matrix
    description: Each column is as long as the matrix has rows, here 2.
    code: |
      matrix = torch.tensor([[11, 19], [21, 18]])
      print(torch.unbind(matrix, dim=1))
    prints: (tensor([11, 21]), tensor([19, 18]))
  - title: Three axes
    description: A 2 × 2 × 2 block gives two matrices of 2 × 2.
    code: |
      block = torch.arange(1, 9).reshape(2, 2, 2)
      for matrix in torch.unbind(block, dim=0):
          print(matrix)
    prints: |
      tensor([[1, 2],
              [3, 4]])
      tensor([[5, 6],
              [7, 8]])
  - title: Counting from the last axis
    code: print(torch.unbind(torch.tensor([[1, 2, 3], [4, 5, 6]]), dim=-1))
    prints: (tensor([1, 4]), tensor([2, 5]), tensor([3, 6]))
  - title: There and back with stack
    code: |
      pair = torch.stack([torch.tensor([1, 2]), torch.tensor([3, 4])], dim=0)
      print(pair)
      print(torch.unbind(pair, dim=0))
    prints: |
      tensor([[1, 2],
              [3, 4]])
      (tensor([1, 2]), tensor([3, 4]))
  - title: An axis that is not there
    code: torch.unbind(torch.ones(2, 3), dim=2)
    raises: IndexError
