category: activation

inputs:
  input: {empty: true}
outputs:
  out:
    shape: input.shape
    memory: copy
dtypes: [floating]
derivatives: 2
