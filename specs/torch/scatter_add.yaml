extends: _scatter.yaml
signature: torch.scatter_add(input, dim, index, src)
summary: Add values into a copy of a tensor, at positions that an index tensor gives along one axis.
description: |
  For a matrix and `dim=1`, each $\text{src}_{r,c}$ is added to $\text{out}_{r,\,\text{index}_{r,c}}$. Entries that
  name one position all count, which makes this a sum by groups. `index` needs an entry for every element, as nothing
  broadcasts; to send whole rows with one index each, use `index_add`.
reference: torch.scatter_add

dtypes: [all]
derivatives: 2
laws:
  - holds: (out - input).sum(dim) == src.sum(dim)
    when: not idle and index.shape == src.shape and input.shape == replace(picks, dim, extents[dim])
    description: Nothing is lost along the axis.
related:
  - operator: scatter
    example: {input: [1], dim: 0, index: [2], src: [2]}
    expect: differ
    description: "`scatter` overwrites, and keeps one value for each position."
known:
  - kind: derivative
    when: src.shape != index.shape
    reason: The call accepts a `src` larger than `index`, but torch's backward pass then raises.

examples:
  - title: Sum the messages that reach each node
    inputs: {nodes: [N, D], targets: {shape: [E, D], dtype: int64}, messages: [E, D]}
    program: scatter_add(nodes, 0, targets, messages)
    output: [N, D]
  - title: Sums by group
    code: |
      groups, amounts = torch.tensor([0, 2, 0, 2]), torch.tensor([1.0, 2.0, 3.0, 4.0])
      print(torch.scatter_add(torch.zeros(3), 0, groups, amounts))
    prints: tensor([4., 0., 6.])
