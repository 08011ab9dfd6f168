signature: torch.stack(tensors, dim=0)
category: joining
summary: Join tensors of one shape along a new axis.
description: |
  The result has one axis more than the inputs, and `dim` is where that axis stands *in the result*. So `dim` may be
  as large as the inputs' rank, and `dim=-1` puts the new axis last. torch's docstring allows only values from 0 up,
  but negative ones work. To lengthen an axis that already exists, use `cat`.

  Shapes must match exactly, with no broadcasting. Dtypes need not: they are promoted.
reference: torch.stack

inputs:
  tensors: {list: true, empty: true, dtype: any, description: The tensors to join.}
outputs:
  out:
    shape: insert(tensors[0].shape, dim, len(tensors))
    dtype: promote(tensors)
    memory: copy
    description: Its slices along `dim` are the inputs.
arguments:
  dim:
    type: int
    min: -tensors[0].ndim - 1
    max: tensors[0].ndim
    description: Where the new axis goes.
constraints:
  - require: all(t.shape == tensors[0].shape for t in tensors)
    description: All the shapes are the same.
derivatives: 2
laws:
  - holds: torch.unbind(out, dim) == tuple(t.to(out.dtype) for t in tensors)
    description: "`unbind` undoes `stack`."

examples:
  - title: Pair up two batches
    inputs: {a: [B, 3], b: [B, 3]}
    program: stack([a, b], dim=1)
    output: [B, 2, 3]
  - title: As rows, then as columns with a negative dim
    code: |
      x, y = torch.tensor([1, 2, 3]), torch.tensor([4, 5, 6])
      print(torch.stack([x, y]).tolist())
      print(torch.stack([x, y], dim=-1).tolist())
    prints: |
      [[1, 2, 3], [4, 5, 6]]
      [[1, 4], [2, 5], [3, 6]]
  - title: Mixed dtypes
    code: print(torch.stack([torch.tensor(1), torch.tensor(2.5)]))
    prints: tensor([1.0000, 2.5000])
  - title: No broadcasting
    code: torch.stack([torch.ones(3), torch.ones(1)])
    raises: RuntimeError
