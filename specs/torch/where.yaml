extends: _number_range.yaml
signature: torch.where(condition, input, other)
category: indexing
summary: Choose each element from one of two sources, by a condition.
description: |
  All three broadcast, either source may be a number, and their dtypes are promoted. With the condition alone, this is
  a different operator: `nonzero` with `as_tuple=True`.

  **Both sources have already been computed**, and the one not chosen receives a gradient of 0. If its own derivative
  is infinite or NaN there, the product is NaN, so `where` cannot guard a square root or a logarithm from outside.
  Guard the argument instead.

  torch's docstring calls the first source `input` in every case, but as a number its keyword is `self`.
reference: torch.where

inputs:
  condition: {empty: true, dtype: [bool, uint8], description: True chooses the first source. uint8 is deprecated.}
  input: {empty: true, dtype: any, description: The values where the condition holds.}
  other: {empty: true, dtype: any, description: The values elsewhere.}
outputs:
  out: {memory: copy, description: The chosen values.}
variants:
  - title: Two tensors
    let: null
    outputs:
      out: {shape: "broadcast(condition.shape, input.shape, other.shape)", dtype: "promote(input, other)"}
    constraints:
      - {require: "broadcastable(input.shape, other.shape)", description: The two sources broadcast.}
      - require: broadcastable(condition.shape, broadcast(input.shape, other.shape))
        description: The condition broadcasts with both.
    derivatives: 2
    laws:
      - holds: out == input * condition.bool() + other * ~condition.bool()
  - title: A tensor or else a number
    arguments:
      other: {type: [int, float], description: The value elsewhere.}
    outputs:
      out: {shape: "broadcast(condition.shape, input.shape)", dtype: "promote(input, other)"}
    let: {target: "promote(input, other)", numbers: "[other]"}
    sample: {other: [0, 1, -1, 0.5, 128, 300]}
    dtypes: [all]
    constraints:
      - {require: "broadcastable(condition.shape, input.shape)", description: The shapes broadcast.}
      - &fits {require: fits or target == float16, code: E_ARGUMENT, description: The number fits an integer result.}
    derivatives: 2
    laws:
      - holds: out == input * condition.bool() + other * ~condition.bool()
  - title: A number or else a tensor
    signature: torch.where(condition, self, other)
    arguments:
      self: {type: [int, float], description: The value where the condition holds.}
    outputs:
      out: {shape: "broadcast(condition.shape, other.shape)", dtype: "promote(self, other)"}
    let: {target: "promote(self, other)", numbers: "[self]"}
    sample: {self: [0, 1, -1, 0.5, 128, 300]}
    dtypes: [all]
    constraints:
      - {require: "broadcastable(condition.shape, other.shape)", description: The shapes broadcast.}
      - *fits
    derivatives: 2
    laws:
      - holds: out == self * condition.bool() + other * ~condition.bool()
  - title: Two numbers
    let: null
    signature: torch.where(condition, self, other)
    arguments:
      self: {type: [int, float], description: The value where the condition holds.}
      other: {type: [int, float], description: The value elsewhere.}
    outputs:
      out: {shape: condition.shape, dtype: "promote(self, other)"}
    laws:
      - holds: out == self * condition.bool() + other * ~condition.bool()
  - title: The condition alone
    let: null
    signature: torch.where(condition)
    inputs:
      condition: {dtype: compute, description: Any tensor.}
    outputs:
      coordinates:
        count: max(condition.ndim, 1)
        shape: "[between(0, prod(condition.shape))]"
        dtype: int64
        description: For each axis, the positions of the elements that are not zero.
    laws:
      - holds: coordinates == torch.nonzero(condition, as_tuple=True)

examples:
  - title: Swap masked tokens for one vector
    inputs: {masked: {shape: [B, T, 1], dtype: bool}, blank: [D], x: [B, T, D]}
    program: where(masked, blank, x)
    output: [B, T, D]
  - title: A number promotes, and the condition alone finds positions
    code: |
      x = torch.tensor([3, -1, 2])
      print(torch.where(x > 0, x, 0.5).tolist())
      print(torch.where(x > 0, self=1, other=0).tolist())
      print(torch.where(x > 0))
    prints: |
      [3.0, 0.5, 2.0]
      [1, 0, 1]
      (tensor([0, 2]),)
  - title: NaN from the branch not taken
    code: |
      x = torch.tensor([-1.0, 4.0], requires_grad=True)
      outside = torch.where(x > 0, x.sqrt(), 0)
      inside = torch.where(x > 0, torch.where(x > 0, x, 1).sqrt(), 0)
      print(torch.autograd.grad(outside.sum(), x)[0].tolist())
      print(torch.autograd.grad(inside.sum(), x)[0].tolist())
    prints: |
      [nan, 0.25]
      [0.0, 0.25]
