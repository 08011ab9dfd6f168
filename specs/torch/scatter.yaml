extends: [_scatter.yaml, _number_range.yaml]
signature: torch.scatter(input, dim, index, src)
summary: Write values into a copy of a tensor, at positions that an index tensor gives along one axis.
description: |
  This is the reverse of `gather`. For a matrix and `dim=1`, it sets
  $\text{out}_{r,\,\text{index}_{r,c}} = \text{src}_{r,c}$. If two entries name one position, only one value survives,
  and yet both receive a gradient; `scatter_add` and `scatter_reduce` combine them instead.

  The docstring of `Tensor.scatter_` says that `input` and `index` broadcast, and asks for int64 indices. On the CPU
  nothing broadcasts, and int32 works too. A single number goes by the keyword `value`, and not `src`.
reference: torch.scatter

let: {target: input.dtype, numbers: "[]"}
constraints:
  - {require: idle or fits, code: E_ARGUMENT, description: A number that is written fits the dtype.}
dtypes: [all]
variants:
  - title: A tensor of values
    laws:
      - holds: out.gather(dim, index) == src
        when: not idle and index.shape == src.shape and picks[dim] == 1
        description: Where no position is named twice, `gather` reads the values back.
  - title: One number
    signature: torch.scatter(input, dim, index, value)
    arguments:
      value: {type: [int, float], description: The number to write at every position named.}
    sample: {value: [0, 1, -1, 0.5, 128, 300]}
    let: &number {supply: picks, numbers: "[value]"}
    derivatives: 2
    laws:
      - holds: out.gather(dim, index) == value
  - title: Add or multiply by a number
    signature: torch.scatter(input, dim, index, value, *, reduce)
    arguments:
      value: {type: [int, float], description: The number to apply each time that a position is named.}
      reduce: {choices: [add, multiply], description: How to combine it with what is there.}
    let: *number
    laws:
      - holds: out == input.scatter_add(dim, index, input.new_full(index.shape, value))
        when: reduce == 'add'
  - title: Add or multiply by a tensor
    signature: torch.scatter(input, dim, index, src, *, reduce)
    arguments:
      reduce: {choices: [add, multiply], description: "How to combine. torch deprecates this for `scatter_reduce`."}
    laws:
      - holds: out == input.scatter_reduce(dim, index, src, 'sum' if reduce == 'add' else 'prod')

examples:
  - title: Put the kept scores back in their places
    inputs: {blank: [B, V], places: {shape: [B, K], dtype: int64}, scores: [B, K]}
    program: scatter(blank, 1, places, scores)
    output: [B, V]
  - title: A tensor, then a number
    code: |
      blank, index = torch.zeros(2, 3, dtype=torch.int64), torch.tensor([[2], [0]], dtype=torch.int32)
      print(torch.scatter(blank, 1, index, torch.tensor([[7], [8]])).tolist())
      print(torch.scatter(blank, 1, index, value=1).tolist())
    prints: |
      [[0, 0, 7], [8, 0, 0]]
      [[0, 0, 1], [1, 0, 0]]
  - title: An index of one row does not broadcast
    code: print(torch.scatter(torch.zeros(2, 3), 1, torch.tensor([[2]]), 1).tolist())
    prints: "[[0.0, 0.0, 1.0], [0.0, 0.0, 0.0]]"
  - title: An overwritten value still gets a gradient
    code: |
      src = torch.tensor([5.0, 6.0], requires_grad=True)
      torch.scatter(torch.zeros(1), 0, torch.tensor([0, 0]), src).sum().backward()
      print(src.grad)
    prints: tensor([1., 1.])
