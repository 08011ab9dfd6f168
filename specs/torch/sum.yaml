extends: _reduce_axes.yaml
signature: torch.sum(input, dim, keepdim=False, *, dtype=None)
summary: Add up the elements along some axes, or all of them.
reference: torch.sum
description: |
  Booleans and integers of every width are summed as `int64`, so a mask sums to a count. `dtype` casts each element
  *before* adding. An empty `dim` list reduces every axis, which bites when the list is computed.

outputs:
  out: {dtype: dtype or (int64 if input.dtype == bool or input.dtype in integer else input.dtype)}
arguments:
  dtype: {type: dtype, description: Cast the input to this first.}
dtypes: [all]
variants:
  - title: Along axes
    laws:
      - holds: out.sum() == input.sum()
        when: dtype is None
      - holds: out == reference(input.to(dtype), dim, keepdim, dtype=dtype)
        when: dtype in [int64, float64]
  - title: Every element
    signature: torch.sum(input, *, dtype=None)
    outputs: {out: {shape: []}}
    let: null
    constraints: []
    laws:
      - holds: out == reference(input.flatten(), 0, dtype=dtype)

examples:
  - title: Pool the two image axes
    inputs: {x: [B, C, H, W]}
    program: sum([-2, -1], keepdim=True)
    output: [B, C, 1, 1]
  - title: An empty list of axes means all of them
    code: print(torch.sum(torch.ones(2, 3), dim=[]))
    prints: tensor(6.)
  - title: The cast comes first
    code: print(torch.sum(torch.tensor([0.5, 0.5, 0.5]), dtype=torch.int64))
    prints: tensor(0)
  - title: keepdim needs a dim, even if that is None
    description: The docstring calls `dim` optional in this overload.
    code: torch.sum(torch.ones(2, 3), keepdim=True)
    raises: TypeError
