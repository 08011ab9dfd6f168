extends: _dropout.yaml
signature: torch.nn.functional.dropout2d(input, p=0.5, training=True, inplace=False)
summary: Set whole channels to zero at random, and scale up the others.
description: |
  One draw is made for each pair of indices on the first two axes, whatever the rank. So a lone image `[C, H, W]` loses
  single rows, not channels. Any rank but 4 brings a warning. As with `dropout`, `training` defaults to `True`.
reference: torch.nn.functional.dropout2d

constraints:
  - require: input.ndim >= 2 or not training or p in [0, 1]
    description: Drawing takes a batch axis and a channel axis.
laws:
  - holds: (out != 0).reshape(*out.shape[:2], -1).any(-1) == (out != 0).reshape(*out.shape[:2], -1).all(-1)
    when: input.ndim >= 2
    description: A channel is kept or dropped as a whole.
related:
  - operator: dropout
    example: {input: [2, 3, 4, 4]}
    expect: differ
    description: It draws for each element.

examples:
  - title: The shape stays
    inputs: {x: [B, C, H, W]}
    program: dropout2d(0.2)
    output: [B, C, H, W]
  - title: Channels in a batch, rows in a lone image
    description: The sums of the 2 by 2 channels. A sum of 4 means that only one of the two rows was dropped.
    code: |
      image = torch.ones(500, 2, 2)
      print(dropout2d(image[None]).sum((-2, -1)).unique())
      print(dropout2d(image).sum((-2, -1)).unique())
    prints: |
      tensor([0., 8.])
      tensor([0., 4., 8.])
