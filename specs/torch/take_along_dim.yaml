signature: torch.take_along_dim(input, indices, dim=None)
category: indexing
summary: Pick elements along an axis, broadcasting the tensor and the indices on the other axes.
description: |
  This is `gather` with broadcasting, made for the results of `argsort`, and of `argmax` with `keepdim=True`. The ranks
  still have to agree. Without `dim`, both tensors are flattened, and the result is a vector.

  With a `dim`, indices are taken **modulo the extent**: negative ones count from the end, and one that is too large
  wraps round with no error. Without a `dim`, both are refused, and int32 works although torch's docstring demands
  int64.
reference: torch.take_along_dim

inputs:
  input: {empty: true, description: The tensor to read.}
  indices: {empty: true, description: The positions.}
outputs:
  out: {memory: copy, description: The picked elements.}
arguments:
  dim: {type: int, min: -input.ndim, max: input.ndim - 1, description: "The axis to pick along, or `None` to flatten."}
dtypes: [all]
derivatives: 2
variants:
  - title: Along an axis
    when: dim is not None
    inputs:
      indices: {dtype: [int64], prepare: indices * 3 - 7}
    outputs:
      out: {shape: "insert(others, dim, indices.shape[dim])"}
    let:
      extent: input.shape[dim]
      others: broadcast(remove(input.shape, dim), remove(indices.shape, dim))
      stretched: insert(others, dim, extent)
    constraints:
      - {require: indices.ndim == input.ndim, description: The ranks agree.}
      - require: broadcastable(remove(input.shape, dim), remove(indices.shape, dim))
        description: The other axes broadcast.
      - require: extent > 0 or indices.shape[dim] * prod(others) == 0
        description: There is a position to point at.
    laws:
      - holds: out == input.expand(stretched).gather(dim, indices.expand_as(out) % extent)
  - title: Flattened
    when: dim is None
    inputs:
      indices: {dtype: [int32, int64], values: {min: 0, max: prod(input.shape) - 1}}
    outputs:
      out: {shape: "[prod(indices.shape)]"}
    constraints:
      - {require: 0 not in input.shape or 0 in indices.shape, description: There is an element to point at.}
    laws:
      - holds: out == input.flatten()[indices.flatten()]

examples:
  - title: The features of chosen tokens
    inputs: {x: [B, T, D], chosen: {shape: [B, K, 1], dtype: int64}}
    program: take_along_dim(x, chosen, 1)
    output: [B, K, D]
  - title: Sort each row
    code: |
      x = torch.tensor([[3, 1, 2], [5, 6, 4]])
      print(torch.take_along_dim(x, x.argsort(1), dim=1).tolist())
    prints: "[[1, 2, 3], [4, 5, 6]]"
  - title: An index past the end wraps round
    code: print(torch.take_along_dim(torch.tensor([10, 11, 12]), torch.tensor([-1, 4]), dim=0))
    prints: tensor([12, 11])
  - title: Flattened, with int32 indices
    code: print(torch.take_along_dim(torch.tensor([[10, 11], [12, 13]]), torch.tensor([[3], [0]], dtype=torch.int32)))
    prints: tensor([13, 10])
