extends: _reduce_axis.yaml
signature: torch.prod(input, dim, keepdim=False, *, dtype=None)
summary: Multiply the elements along one axis, or all of them.
reference: torch.prod
description: |
  Unlike `sum`, it takes one axis only: neither a list nor `None`. Booleans and integers are multiplied as `int64`,
  which wraps round without warning. The product of no elements is 1.

outputs:
  out:
    shape: reduced
    dtype: dtype or (int64 if input.dtype == bool or input.dtype in integer else input.dtype)
    memory: copy
arguments:
  dtype: {type: dtype, description: Cast the input to this first.}
dtypes: [all]
variants:
  - title: Along one axis
    laws:
      - holds: out.abs() == input.abs().log().sum(dim, keepdim).exp()
        when: dtype is None and input.dtype in floating
  - title: Every element
    signature: torch.prod(input, *, dtype=None)
    outputs: {out: {shape: []}}
    let: null
    laws:
      - holds: out == reference(input.flatten(), 0)
        when: dtype is None

examples:
  - title: Box volumes from their sides
    inputs: {sides: [N, 3]}
    program: prod(-1)
    output: [N]
  - title: Nothing, and too much
    code: print(torch.prod(torch.ones(0)), torch.prod(torch.tensor([2**32, 2**32])))
    prints: tensor(1.) tensor(0)
  - title: None is no axis
    description: The docstring says that `dim=None` reduces every axis.
    code: torch.prod(torch.ones(2, 3), dim=None)
    raises: TypeError
