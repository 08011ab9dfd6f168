signature: torch.repeat_interleave(input, repeats, dim=None, *, output_size=None)
category: moving
summary: Repeat each element or slice in place, next to itself.
description: |
  This gives 1 1 2 2, where `tile` gives 1 2 1 2. Without `dim` the input is **flattened** first. A tensor of counts
  repeats each slice its own number of times, and a count of 0 drops it.

  With a tensor of counts the length of the result depends on the data. `output_size` states it in advance; it has to
  be the true total, and neither pads nor cuts. Given counts alone, the function repeats their positions 0, 1, 2, ….
reference: torch.repeat_interleave

inputs:
  input: {empty: true, description: The tensor whose slices are repeated.}
outputs:
  out:
    shape: "[total] if dim is None else replace(input.shape, dim, total)"
    memory: copy
    description: The repeated slices.
arguments:
  dim: {type: int, min: -input.ndim, max: input.ndim - 1, description: "The axis, or `None` to flatten."}
  output_size: {type: int, description: "The extent of the result along that axis, if it is known."}
let:
  extent: prod(input.shape) if dim is None else input.shape[dim]
variants:
  - title: One count
    arguments:
      repeats: {type: int, min: 0, description: How often each slice appears.}
    let: {total: extent * repeats}
    constraints:
      - {require: output_size is None or output_size == total, description: A stated size is the true one.}
    dtypes: [all]
    derivatives: 2
    laws:
      - holds: >-
          out == (input.flatten() if dim is None else input).index_select(dim or 0, torch.arange(total) // repeats)
  - title: A count for each slice
    inputs:
      repeats:
        rank: {max: 1}
        empty: true
        dtype: [int32, int64]
        values: {min: 0}
        prepare: >-
          repeats if output_size is None or extent == 0
          else ((output_size + torch.arange(repeats.numel())) // extent).reshape(repeats.shape)
        description: How often each slice appears. The counts add up to `output_size`, if that is given.
    let:
      counts: prod(repeats.shape)
      total: 0 if extent == 0 else between(0, inf) if output_size is None else output_size
    constraints:
      - require: counts in [1, extent]
        description: There is one count for all slices, or one for each.
      - require: output_size is None or extent == 0 or (output_size >= 0 and output_size % (extent // counts) == 0)
        description: Some counts add up to the stated size. It is not checked on an empty axis.
    dtypes: [all]
    derivatives: 2
    laws:
      - holds: torch.tensor(out.shape[dim or 0]) == repeats.expand(extent).sum()
        description: The counts add up to the new extent.
  - title: Counts alone
    signature: torch.repeat_interleave(repeats)
    inputs:
      repeats: {shape: [N], empty: true, values: {min: 0}, description: How often each position appears.}
    let: {extent: null}
    outputs:
      out: {shape: "[between(0, inf)]", description: The repeated positions.}
    dtypes: [int32, int64]
    laws:
      - holds: out.bincount(minlength=N) == repeats.long()
        description: Counting the positions gives the counts back.

examples:
  - title: Share each key head among four query heads
    inputs: {keys: [B, H, T, D]}
    program: repeat_interleave(4, dim=1)
    output: [B, 4 * H, T, D]
  - title: Flattened, by rows, and with counts alone
    code: |
      x = torch.tensor([[1, 2], [3, 4]])
      print(torch.repeat_interleave(x, 2).tolist())
      print(torch.repeat_interleave(x, torch.tensor([1, 2]), dim=0, output_size=3).tolist())
      print(torch.repeat_interleave(torch.tensor([2, 0, 3])).tolist())
    prints: |
      [1, 1, 2, 2, 3, 3, 4, 4]
      [[1, 2], [3, 4], [3, 4]]
      [0, 0, 2, 2, 2]
