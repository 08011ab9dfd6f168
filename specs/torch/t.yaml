signature: torch.t(input)
category: moving
summary: Swap the rows and columns of a matrix.
description: |
  A vector comes back unchanged and does not become a column; use `unsqueeze` for that. A batch of matrices is
  refused; use `transpose` with the axes -2 and -1.
reference: torch.t

inputs:
  input: {rank: {max: 2}, empty: true, description: "A matrix, a vector or a number."}
outputs:
  out: {shape: "input.shape[::-1]", memory: view, description: The transpose.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input.transpose(0, -1)

examples:
  - title: A matrix
    inputs: {x: [M, N]}
    program: t()
    output: [N, M]
  - title: A matrix turns, a vector does not
    code: print(torch.t(torch.tensor([[1, 2, 3]])).tolist(), torch.t(torch.tensor([1, 2, 3])).tolist())
    prints: "[[1], [2], [3]] [1, 2, 3]"
  - title: No batches
    code: torch.t(torch.ones(4, 2, 3))
    raises: RuntimeError
