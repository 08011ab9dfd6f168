extends: _number_range.yaml
signature: torch.pow(input, exponent)
category: elementwise
summary: Raise each element to a power.
reference: torch.pow
description: |
  A negative base with a fractional exponent is NaN, even for a cube root. Integers to a negative integer power are an
  error if the exponent is a number, and are silently truncated if it is a tensor.

inputs:
  input: {empty: true, description: The base.}
  exponent: {dtype: any, empty: true}
outputs:
  out: {dtype: "promote(input, exponent)", memory: copy}
variants:
  - title: Two tensors
    dtypes: [integer, floating, complex]
    let: null
    outputs: {out: {shape: "broadcast(input.shape, exponent.shape)"}}
    constraints:
      - {require: "broadcastable(input.shape, exponent.shape)", code: E_SHAPE}
      - require: promote(input, exponent) not in [bool, complex32]
        code: E_DTYPE
        description: There is no kernel for these two results.
    laws:
      - holds: out == (exponent * input.log()).exp()
        when: input.dtype in floating
  - title: A number as exponent
    arguments:
      exponent: {type: [int, float, bool]}
    outputs: {out: {shape: input.shape}}
    constraints:
      - require: exponent >= 0 or promote(input, exponent) not in integer
        description: An integer result cannot hold a negative power.
      - require: fits
        code: E_ARGUMENT
        description: The exponent fits the result's dtype.
    let:
      target: promote(input, exponent)
      numbers: "[exponent]"
    sample:
      exponent: [2, 3, 0.5, -1, 127, 128, 300]
    dtypes: [all]
    laws:
      - holds: out.abs() == (exponent * input.abs().log()).exp()
        when: exponent == floor(exponent) and abs(exponent) <= 8 and input.dtype in floating
  - title: A number as base
    signature: torch.pow(self, exponent)
    let: null
    inputs:
      exponent: {dtype: compute}
    arguments:
      self: {type: [int, float, bool], description: The base.}
    outputs: {out: {shape: exponent.shape, dtype: "promote(self, exponent)"}}
    constraints:
      - {require: "promote(self, exponent) != bool", code: E_DTYPE}
    dtypes: [all]
    laws:
      - holds: out == (exponent * math.log(self)).exp()
        when: self > 0 and exponent.dtype in floating

examples:
  - title: A table of powers
    inputs: {x: [N, 1], degrees: [K]}
    program: pow(x, degrees)
    output: [N, K]
  - title: No real cube root
    code: print(torch.pow(torch.tensor([-8.0]), 1 / 3))
    prints: tensor([nan])
  - title: A negative exponent in a tensor
    description: The docstring also asks for as many exponents as bases. They need only broadcast.
    code: print(torch.pow(torch.tensor([1, 2]), torch.tensor([-1])))
    prints: tensor([1, 0])
  - title: The same exponent as a number
    code: torch.pow(torch.tensor([1, 2]), -1)
    raises: RuntimeError
