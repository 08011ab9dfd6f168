extends: _reduce_axes.yaml
signature: torch.mean(input, dim, keepdim=False, *, dtype=None)
summary: Average the elements along some axes, or all of them.
reference: torch.mean
description: |
  Unlike `sum`, it does not promote: integers and booleans are refused unless `dtype` names a floating or complex
  type. The mean of no elements is NaN.

outputs:
  out: {dtype: dtype or input.dtype}
arguments:
  dtype: {type: dtype, description: Cast the input to this first.}
constraints:
  - &fractional
    require: (dtype or input.dtype) in floating + complex
    code: E_DTYPE
    description: The result can hold a fraction.
dtypes: [all]
variants:
  - title: Along axes
    let:
      count: prod(n for a, n in enumerate(input.shape) if a in axes)
    laws:
      - holds: out == input.sum(dim, keepdim) / count
        when: dtype is None
  - title: Every element
    signature: torch.mean(input, *, dtype=None)
    outputs: {out: {shape: []}}
    let: null
    constraints: [*fractional]
    laws:
      - holds: out == input.sum() / input.numel()
        when: dtype is None

examples:
  - title: Average over time
    inputs: {x: [B, T, D]}
    program: mean(1)
    output: [B, D]
  - title: Accuracy from a mask
    description: The docstring asks for a floating or complex input. With `dtype`, any input will do.
    code: print(torch.mean(torch.tensor([True, False, True, True]), dtype=torch.float32))
    prints: tensor(0.7500)
  - title: Integers are refused
    code: torch.mean(torch.tensor([1, 2]))
    raises: RuntimeError
  - title: Nothing to average
    code: print(torch.mean(torch.ones(0)))
    prints: tensor(nan)
