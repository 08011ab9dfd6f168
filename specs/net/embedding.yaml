signature: embedding(tokens, num_embeddings, embedding_dim)
category: layer
summary: Look up a learned vector for each token.
description: |
  The vectors go on a new last axis. The size of the vocabulary cannot be read from a shape, so it is an argument, and
  a token beyond it is only found when the network runs.
reference: torch.nn.Embedding

inputs:
  tokens: {dtype: [int32, int64], values: {min: 0, max: num_embeddings - 1}, description: Token numbers.}
outputs:
  out: {shape: "[*tokens.shape, embedding_dim]", memory: copy, description: One vector for each token.}
arguments:
  num_embeddings: {type: int, min: 1, description: The size of the vocabulary.}
  embedding_dim: {type: int, min: 0, description: The width of a vector.}
parameters:
  weight: {shape: [num_embeddings, embedding_dim], description: The table.}
derivatives: 2
laws:
  - holds: out == module.weight[tokens]

examples:
  - title: From tokens to scores for the next one
    inputs: {tokens: {shape: [B, T], dtype: int64}}
    program: |
      embedding(100, 16)
      linear(100)
    output: [B, T, 100]
    parameter_count: 3300
  - title: A token beyond the vocabulary
    code: torch.nn.Embedding(100, 16)(torch.tensor([100]))
    raises: IndexError
