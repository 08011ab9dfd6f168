# What scatter, scatter_add and scatter_reduce share.
extends: _elementwise_index.yaml

inputs:
  input: {description: The values to start from. It is not changed.}
  src: {empty: true, description: The values to send. Any part beyond the shape of `index` is ignored.}
outputs:
  out: {shape: input.shape, memory: copy, description: "A copy of `input`, updated."}
let:
  supply: src.shape if src.ndim > 0 else [1]
constraints:
  - require: idle or (len(supply) == len(picks) and all(p <= n for p, n in zip(picks, supply)))
    description: "`src` has a value for every entry of `index`."
