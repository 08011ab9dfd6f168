signature: torch.arange(start, end, step=1, *, dtype=None)
category: creation
summary: Count from a start towards an end in equal steps.
reference: torch.arange
description: |
  There are $\lceil (\text{end} - \text{start}) / \text{step} \rceil$ values. With a float step, rounding can add one
  that lands on `end`. Unlike Python's `range`, a step that points away from the end is an error. The result is `int64`
  if every argument is an integer.

outputs:
  out: {shape: [count], dtype: "dtype or promote(start, end, step)"}
arguments:
  start: {type: [int, float], description: The first value.}
  end: {type: [int, float], description: The value to stop before.}
  step: {type: [int, float], description: The gap between values.}
  dtype: {type: dtype, choices: [uint8, int8, int16, int32, int64, float16, bfloat16, float32, float64]}
variants:
  - title: From start to end
    let:
      # For int64 the three numbers are cut to whole ones before the values are counted.
      numbers: "[(floor(x) if x >= 0 else ceil(x)) if dtype == int64 else x for x in [start, end, step]]"
      count: ceil((numbers[1] - numbers[0]) / numbers[2])
    constraints:
      - {require: "numbers[2] != 0", code: E_ARGUMENT, description: The step is not zero.}
      - require: end >= start if step > 0 else end <= start
        description: The step points from `start` towards `end`.
    laws:
      - holds: out == start + step * reference(count, dtype=torch.float64)
        when: dtype == float64 or (dtype is None and promote(start, end, step) == int64)
  - title: From zero
    signature: torch.arange(end, *, dtype=None)
    outputs:
      out: {shape: "[floor(end) if dtype == int64 else ceil(end)]", dtype: dtype or promote(end)}
    arguments:
      end: {min: 0}
    laws:
      - holds: out == reference(0, end, dtype=dtype)

examples:
  - title: Positions for a sequence
    inputs: {x: [B, T]}
    program: arange(T)
    output: [T]
  - title: Rounding lets the end in
    code: print(torch.arange(1, 1.3, 0.1))
    prints: tensor([1.0000, 1.1000, 1.2000, 1.3000])
  - title: int64 changes the count
    description: The docstring's formula for the length gives 2 for both.
    code: print(*(len(torch.arange(0, 3, 1.5, dtype=dtype)) for dtype in (torch.int32, torch.int64)))
    prints: 2 3
  - title: Backwards is not empty
    code: torch.arange(5, 0)
    raises: RuntimeError
  - title: A step needs a start
    description: The docstring gives `start` a default of 0.
    code: torch.arange(end=6, step=2)
    raises: TypeError
