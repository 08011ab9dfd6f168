signature: torch.sum(input, dim, keepdim=False)
category: reduction
summary: Add up elements.
reference: torch.sum
inputs:
  input: {rank: {min: 1}, enforced: false}
outputs:
  out:
    shape: "[1 for n in input.shape] if keepdim else []"
    dtype: int64 if compute in integer or compute == bool else compute
arguments:
  dim: {type: int, nullable: true, min: -input.ndim, max: input.ndim - 1}
  keepdim: {type: bool}
variants:
  - {title: Everything, when: dim is None}
  - title: One axis
    when: dim is not None
    outputs:
      out:
        shape: replace(input.shape, dim, 1) if keepdim else remove(input.shape, dim)
examples:
  - title: Rows
    code: print(torch.sum(torch.ones(2, 3), 1))
