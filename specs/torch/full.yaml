extends: _number_range.yaml
signature: torch.full(size, fill_value, *, dtype=None)
category: creation
summary: Make a tensor that holds one value throughout.
reference: torch.full
description: |
  The dtype follows the value, so `0` and `0.0` give different tensors. `size` must be a list, even for one axis. A
  value too large for `dtype` is an error.

outputs:
  out: {shape: size, dtype: dtype or promote(fill_value)}
arguments:
  size: {type: ints, min: 0, description: The shape.}
  fill_value: {type: [int, float, bool], description: The value of every element.}
  dtype: {type: dtype}
let:
  target: dtype
  numbers: "[fill_value]"
constraints:
  - require: fits or (dtype == float16 and prod(size) == 1)
    code: E_ARGUMENT
    description: The value fits the dtype. A lone `float16` element overflows to infinity instead.
sample:
  fill_value: [0, 1, 0.5, -1, 127, 128, -129, 256, -256, 40000, 100000.0]
laws:
  - holds: out == fill_value
    when: dtype in [None, float32, float64]

examples:
  - title: Labels to ignore
    inputs: {x: [B, T]}
    program: full([B, T], -100)
    output: [B, T]
  - title: The value picks the dtype
    code: print(*(torch.full([2], value).dtype for value in (0, 0.0, False)))
    prints: torch.int64 torch.float32 torch.bool
  - title: A mask value that half precision cannot hold
    code: torch.full([2], -1e9, dtype=torch.float16)
    raises: RuntimeError
