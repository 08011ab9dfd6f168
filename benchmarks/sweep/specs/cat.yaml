signature: torch.cat(tensors, dim=0)
category: joining
summary: Join tensors along an axis.
reference: torch.cat

inputs:
  tensors: {list: true, rank: {min: 1}}
outputs:
  out:
    shape: replace(tensors[0].shape, dim, sum(t.shape[dim] for t in tensors))
arguments:
  dim: {type: int, min: "-tensors[0].ndim", max: "tensors[0].ndim - 1"}
constraints:
  - require: all(t.ndim == tensors[0].ndim and remove(t.shape, dim) == remove(tensors[0].shape, dim) for t in tensors)

examples:
  - title: Two batches
    inputs: {a: [M, 3], b: [N, 3]}
    program: cat([a, b])
