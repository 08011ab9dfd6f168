# A function of two tensors, which broadcast and promote.
category: elementwise
inputs:
  input: {empty: true}
  other: {dtype: any, empty: true}
outputs:
  out: {shape: "broadcast(input.shape, other.shape)", dtype: "promote(input, other)", memory: copy}
constraints:
  - require: broadcastable(input.shape, other.shape)
    code: E_SHAPE
    description: Lined up from the right, extents are equal or 1.
