extends: _triangle.yaml
signature: torch.tril(input, diagonal=0)
summary: Keep the lower triangle of each matrix, and set the rest to zero.
description: |
  The element in row $r$ and column $c$ stays if $c - r \le \text{diagonal}$. So the main diagonal is kept by default,
  and `diagonal=-1` leaves it out. The other elements are overwritten and not multiplied, so infinities there become
  0 too.
reference: torch.tril

laws:
  - holds: out == input * (torch.arange(N) - torch.arange(M)[:, None] <= diagonal)
  - holds: out + input.triu(diagonal + 1) == input
    description: "`triu` of the next diagonal is the remainder."

examples:
  - title: Only the past, for each head
    inputs: {scores: [B, H, T, T]}
    program: tril()
    output: [B, H, T, T]
  - title: With and without the diagonal
    code: |
      x = torch.tensor([[1, float("inf")], [3, 4]])
      print(torch.tril(x).tolist(), torch.tril(x, -1).tolist())
    prints: "[[1.0, 0.0], [3.0, 4.0]] [[0.0, 0.0], [3.0, 0.0]]"
