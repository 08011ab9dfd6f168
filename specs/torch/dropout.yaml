extends: _dropout.yaml
signature: torch.nn.functional.dropout(input, p=0.5, training=True, inplace=False)
summary: Set elements to zero at random, and scale up the others.
description: |
  The survivors are divided by $1 - p$, which keeps the expected value, so nothing has to be rescaled at inference.

  `training` defaults to `True`, and the function cannot see `model.eval()`: pass `training=self.training`, or it goes
  on dropping. When it has nothing to do it returns the input itself, not a copy.
reference: torch.nn.functional.dropout

examples:
  - title: The shape stays
    inputs: {x: [B, T, D]}
    program: dropout(0.1)
    output: [B, T, D]
  - title: Survivors are scaled up
    code: print(dropout(torch.ones(1000), p=0.75).unique())
    prints: tensor([0., 4.])
  - title: Outside training, the same tensor
    code: |
      x = torch.ones(3)
      print(dropout(x, training=False) is x)
    prints: "True"
