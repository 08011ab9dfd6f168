extends: _triangle.yaml
signature: torch.triu(input, diagonal=0)
summary: Keep the upper triangle of each matrix, and set the rest to zero.
description: |
  The element in row $r$ and column $c$ stays if $c - r \ge \text{diagonal}$. So the main diagonal is kept by default.
  A mask that hides the future from attention needs `diagonal=1`, or each token would be hidden from itself.
reference: torch.triu

laws:
  - holds: out == input * (torch.arange(N) - torch.arange(M)[:, None] >= diagonal)
  - holds: out == input.mT.tril(-diagonal).mT
    description: It mirrors `tril`.
related:
  - operator: tril
    example: {input: [3, 3]}
    expect: differ
    description: Both keep the chosen diagonal, and they keep opposite sides of it.

examples:
  - title: Each pair once
    inputs: {distances: [B, N, N]}
    program: triu(1)
    output: [B, N, N]
  - title: An additive mask that hides the future
    code: print(torch.triu(torch.full((3, 3), float("-inf")), diagonal=1))
    prints: |
      tensor([[0., -inf, -inf],
              [0., 0., -inf],
              [0., 0., 0.]])
