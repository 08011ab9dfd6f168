# A function of each element on its own.
category: elementwise
inputs:
  input: {empty: true}
outputs:
  out: {shape: input.shape, memory: copy}
derivatives: 2
