category: pooling

inputs:
  input:
    rank: {max: n + 2}
    empty: true
    description: The batch axis may be left out.
outputs:
  out:
    shape: "[..., C, *out_size]"
    memory: copy
arguments:
  kernel_size: {type: [int, ints], length: n, min: 1, description: The size of a window.}
  stride:
    type: [int, ints]
    length: n
    min: 1
    description: The step from one window to the next. With `None` it is `kernel_size`, not 1.
  ceil_mode:
    type: bool
    description: Keep a last window that hangs over the end, provided that it starts before the input ends.
let:
  step: kernel_size if stride is None else stride
  span: kernel_size
  pad: padding
  room: "[size[a] + 2 * pad[a] - span[a] for a in range(n)]"
  out_size: >-
    [min(ceil(room[a] / step[a]) + 1, ceil((size[a] + pad[a]) / step[a])) if ceil_mode else room[a] // step[a] + 1
    for a in range(n)]
constraints:
  - require: 0 not in [C, *size]
    description: Only the batch may be empty.
  - require: all(extent >= 1 for extent in out_size)
    description: There is at least one window on each axis.
derivatives: 2
