extends: _scatter.yaml
signature: torch.scatter_reduce(input, dim, index, src, reduce, *, include_self=True)
summary: Combine the values that an index tensor sends to each position, by sum, product, mean, maximum or minimum.
description: |
  Values travel as in `scatter_add`. By default **the input's own value takes part**, so a mean into zeros counts one
  zero too many, and a maximum into zeros is never negative. `include_self=False` leaves it out. A position that
  receives nothing keeps the input's value either way.

  `'max'` and `'min'` are accepted for `'amax'` and `'amin'`, though torch's docstring does not list them.
reference: torch.scatter_reduce

arguments:
  reduce: {choices: [sum, prod, mean, amax, amin, max, min], description: How to combine the values.}
  include_self: {type: bool, description: Whether the value already there counts as one of them.}
laws:
  - holds: out == input.scatter_add(dim, index, src)
    when: reduce == 'sum' and include_self
  - holds: out == input.scatter(dim, index, src)
    when: not include_self and not idle and picks[dim] == 1
    description: A lone value is written as it is, whatever the reduction.
  - holds: out == -torch.scatter_reduce(-input, dim, index, -src, 'amin', include_self=include_self)
    when: reduce in ['amax', 'max']

examples:
  - title: Pool points into cells
    inputs: {cells: [N, D], places: {shape: [P, D], dtype: int64}, points: [P, D]}
    program: scatter_reduce(cells, 0, places, points, 'amax', include_self=False)
    output: [N, D]
  - title: With the starting zeros, and without
    code: |
      start, groups, values = torch.zeros(2), torch.tensor([0, 0]), torch.tensor([-2.0, -4.0])
      for reduce in ("mean", "max"):
          print(torch.scatter_reduce(start, 0, groups, values, reduce), end=" ")
          print(torch.scatter_reduce(start, 0, groups, values, reduce, include_self=False))
    prints: |
      tensor([-2.,  0.]) tensor([-3.,  0.])
      tensor([0., 0.]) tensor([-2.,  0.])
