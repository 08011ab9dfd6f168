extends: _number_range.yaml
signature: torch.masked_fill(input, mask, value)
category: indexing
summary: Replace the elements at which a mask is true with one value.
description: |
  True means **replace**, the opposite of the condition in `where`. The result keeps the dtype of the input, so a
  fraction written into integers is cut off.

  The two tensors broadcast in both directions, so a large mask makes the result larger than the input. The in-place
  method `Tensor.masked_fill_` cannot do that.
reference: torch.masked_fill

inputs:
  input: {empty: true, description: The values to start from. It is not changed.}
  mask: {empty: true, dtype: [bool], description: True where the value goes.}
outputs:
  out: {shape: "broadcast(input.shape, mask.shape)", memory: copy, description: The filled copy.}
constraints:
  - &broadcast {require: "broadcastable(input.shape, mask.shape)", description: The shapes broadcast.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out == torch.where(mask, value, input).to(input.dtype)
variants:
  - title: A number
    arguments:
      value: {type: [int, float], description: What to write.}
    sample: {value: [0, 1, -1, 0.5, 128, 300, -1.0e+9, -.inf]}
    let: {target: input.dtype, numbers: "[value]"}
    constraints:
      - *broadcast
      - {require: fits, code: E_ARGUMENT, description: The value fits the dtype.}
  - title: A tensor without axes
    let: {highest: null, lowest: null, fits: null}
    inputs:
      value:
        rank: 0
        dtype: any
        prepare: value if input.is_complex() else value.real
        description: What to write. It has to fit the dtype of `input`, so a real one takes no imaginary part.

examples:
  - title: Hide the future from every head
    inputs: {scores: [B, H, T, T], future: {shape: [T, T], dtype: bool}}
    program: masked_fill(scores, future, -1e9)
    output: [B, H, T, T]
  - title: The dtype stays, and the shape may grow
    code: |
      x = torch.tensor([1, 2])
      print(torch.masked_fill(x, torch.tensor([True, False]), 7.9).tolist())
      print(torch.masked_fill(x, torch.tensor([[True], [False]]), 0).tolist())
    prints: |
      [7, 2]
      [[0, 0], [1, 2]]
  - title: The usual mask value is too large for half precision
    inputs: {scores: {shape: [T, T], dtype: float16}, future: {shape: [T, T], dtype: bool}}
    program: masked_fill(scores, future, -1e9)
    raises: E_ARGUMENT
