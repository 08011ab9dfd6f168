# What tensor_split, hsplit, vsplit and dsplit share. Each defines `axis` and the rank of `input`.
category: splitting

inputs:
  input: {empty: true, description: The tensor to cut.}
outputs:
  out: {memory: view, description: "The pieces, in order."}
let:
  extent: input.shape[axis]
dtypes: [all]
derivatives: 2
