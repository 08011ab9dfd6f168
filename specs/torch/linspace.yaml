extends: _number_range.yaml
signature: torch.linspace(start, end, steps, *, dtype=None)
category: creation
summary: Spread a given number of values evenly between two ends.
reference: torch.linspace
description: |
  Both ends are included, so `steps` counts points and not gaps, and one step gives `start` alone. Integer ends still
  give floats. An integer `dtype` makes the gaps uneven.

outputs:
  out: {shape: [steps], dtype: dtype or float32}
arguments:
  steps: {type: int, min: 0, description: The number of values.}
  dtype: {type: dtype}
let:
  target: dtype
  numbers: "[start] if steps == 1 else [start, end]"
constraints:
  - &spaced {require: dtype != bool or steps <= 1, code: E_DTYPE, description: Booleans cannot be spaced out.}
variants:
  - title: Numbers as ends
    arguments:
      start: {type: [int, float], description: The first value.}
      end: {type: [int, float], description: The last value.}
    constraints:
      - *spaced
      - require: fits or steps == 0 or (dtype == float16 and steps == 1)
        code: E_ARGUMENT
        description: The ends fit the dtype. A lone `float16` value overflows to infinity instead.
    sample:
      end: [1, 1.0, 10, 128, 256, -129]
    laws:
      - holds: out == start + (end - start) / (steps - 1) * torch.arange(steps, dtype=torch.float64)
        when: steps > 1 and dtype in [float64, complex128]
  - title: Tensors as ends
    inputs:
      start: {shape: [], values: {min: 0 if dtype == uint8 else None}, description: The first value.}
      end: {shape: [], values: {min: 0 if dtype == uint8 else None}, description: The last value.}
    let: null
    outputs:
      out: {dtype: dtype or (complex64 if start.dtype in complex else float32)}
    laws:
      - holds: out == reference(start.item(), end.item(), steps, dtype=dtype)

examples:
  - title: A coordinate for each column
    inputs: {image: [H, W]}
    program: linspace(-1, 1, W)
    output: [W]
  - title: Points, one point, and whole points
    code: print(torch.linspace(0, 4, 3), torch.linspace(0, 4, 1), torch.linspace(0, 5, 3, dtype=torch.int64))
    prints: tensor([0., 2., 4.]) tensor([0.]) tensor([0, 2, 5])
