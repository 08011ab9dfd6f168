signature: >-
  torch.nn.Embedding(input, num_embeddings, embedding_dim, padding_idx=None, max_norm=None, norm_type=2.0,
  scale_grad_by_freq=False, sparse=False)
category: modules
summary: A learned table that turns each index into a vector.
description: |
  Indices do not count from the end: a negative one raises. The row at `padding_idx` starts as zeros and gets no
  gradient, but it is not masked, so whatever is loaded into it comes out.

  With `max_norm`, a lookup rewrites the rows that it reads in the table itself, even in evaluation mode.
reference: torch.nn.Embedding

inputs:
  input:
    dtype: [int32, int64]
    empty: true
    values: {min: 0, max: num_embeddings - 1}
    description: Rows of the table.
outputs:
  out:
    shape: "[*input.shape, embedding_dim]"
    memory: copy
arguments:
  num_embeddings: {type: int, min: 0, description: The number of rows.}
  embedding_dim: {type: int, min: 0, description: The length of a row.}
  padding_idx:
    type: int
    min: -num_embeddings
    max: max(num_embeddings - 1, 0)
    description: A row that starts as zeros and is not trained.
  max_norm: {type: float, description: Rows that are read are first shrunk to this length if they are longer.}
  norm_type: {type: float, description: The order of the norm for `max_norm`.}
  scale_grad_by_freq: {type: bool, description: Divide each row's gradient by how often the input names it.}
  sparse: {type: bool, description: Make the table's gradient a sparse tensor.}
constraints:
  - require: num_embeddings >= 1 or (0 in input.shape and padding_idx is None)
    description: An empty table has no row to read or to set aside.
  - require: embedding_dim >= 1 or max_norm is None or norm_type >= 0 or 0 in input.shape
    description: An empty row has no norm of negative order.
parameters:
  weight: {shape: [num_embeddings, embedding_dim], description: The table.}
laws:
  - holds: out == module.weight[input]
    description: It indexes the table, as the call leaves it.

examples:
  - title: Tokens to vectors
    inputs: {tokens: {shape: [B, T], dtype: int64}}
    program: Embedding(100, 16, padding_idx=0)
    output: [B, T, 16]
    parameter_count: 1600
  - title: max_norm rewrites the table
    code: |
      table = torch.nn.Embedding.from_pretrained(torch.tensor([[3.0, 4], [6, 8]]), max_norm=1.0).eval()
      table(torch.tensor([0]))
      print(table.weight.flatten())
    prints: tensor([0.6000, 0.8000, 6.0000, 8.0000])
  - title: The padding row is not masked
    code: print(torch.nn.Embedding.from_pretrained(torch.ones(2, 2), padding_idx=0)(torch.tensor(0)))
    prints: tensor([1., 1.])
  - title: No negative indices
    code: torch.nn.Embedding(3, 2)(torch.tensor([-1]))
    raises: IndexError
