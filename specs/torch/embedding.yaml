signature: >-
  torch.nn.functional.embedding(input, weight, padding_idx=None, max_norm=None, norm_type=2.0,
  scale_grad_by_freq=False, sparse=False)
category: indexing
summary: Look up one row of a table for each index.
description: |
  The indices come first and the table second. `padding_idx` does **not** make its row zero: the row is returned as it
  is, and only gets no gradient. `max_norm` **changes the table in place**, by scaling down each row that is looked up
  and is too long.

  torch's docstring asks for int64 indices and a floating table. int32 indices and tables of any dtype work too.
reference: torch.nn.functional.embedding

inputs:
  input: {empty: true, dtype: [int32, int64], values: {min: 0, max: V - 1}, description: Row numbers.}
  weight: {shape: [V, D], empty: true, mutated: max_norm is not None, description: The table.}
outputs:
  out: {shape: "[*input.shape, D]", memory: copy, description: The rows.}
arguments:
  padding_idx: {type: int, min: -V, max: "max(V - 1, 0)", description: A row that gets no gradient.}
  max_norm: {type: float, description: The largest norm that a row may keep when it is looked up.}
  norm_type: {type: float, description: The order $p$ of that norm.}
  scale_grad_by_freq: {type: bool, description: Whether to divide each row's gradient by how often it was looked up.}
  sparse: {type: bool, description: Whether the gradient of `weight` is a sparse tensor.}
constraints:
  - {require: V > 0 or 0 in input.shape, description: There is a row to point at.}
  - require: max_norm is None or norm_type >= 0 or D > 0 or 0 in input.shape
    description: A row without elements has no norm of negative order.
laws:
  - holds: out == weight[input]
    when: max_norm is None

examples:
  - title: Tokens to vectors
    inputs: {tokens: {shape: [B, T], dtype: int64}, table: [V, D]}
    program: embedding(tokens, table)
    output: [B, T, D]
  - title: The padding row is returned, and does not learn
    code: |
      table = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
      rows = torch.nn.functional.embedding(torch.tensor([0, 1, 1]), table, padding_idx=0)
      rows.sum().backward()
      print(rows.tolist())
      print(table.grad.tolist())
    prints: |
      [[1.0, 2.0], [3.0, 4.0], [3.0, 4.0]]
      [[0.0, 0.0], [2.0, 2.0]]
  - title: max_norm rewrites the table
    code: |
      table = torch.tensor([[3.0, 4.0], [6.0, 8.0]])
      torch.nn.functional.embedding(torch.tensor([0]), table, max_norm=1.0)
      print(table)
    prints: |
      tensor([[0.6000, 0.8000],
              [6.0000, 8.0000]])
  - title: int32 indices into a table of integers
    code: print(torch.nn.functional.embedding(torch.tensor(1, dtype=torch.int32), torch.tensor([[1, 2], [3, 4]])))
    prints: tensor([3, 4])
