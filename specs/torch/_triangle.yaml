# What tril and triu share.
category: indexing

inputs:
  input: {shape: [..., M, N], empty: true, description: "A matrix, or a batch of them. It need not be square."}
outputs:
  out: {shape: input.shape, memory: copy, description: "The triangle, with zeros elsewhere."}
arguments:
  diagonal: {type: int, description: "The last diagonal kept: 0 is the main one, and positive ones lie above it."}
dtypes: [all]
derivatives: 2
