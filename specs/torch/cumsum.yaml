extends: _scan.yaml
signature: torch.cumsum(input, dim, *, dtype=None)
summary: Keep a running total along an axis.
reference: torch.cumsum
description: |
  $y_i = x_0 + \dots + x_i$: each total includes its own element. `dim` is required, and booleans and integers of
  every width become `int64`.

laws:
  - holds: out.diff(dim=dim, prepend=torch.zeros_like(out.narrow(dim, 0, 1))) == input
    when: dtype is None and input.ndim > 0 and input.shape[dim] > 0

examples:
  - title: Positions from a padding mask
    inputs: {mask: {shape: [B, T], dtype: bool}}
    program: cumsum(1)
    output: [B, T]
  - title: Where each piece ends and starts
    code: |
      lengths = torch.tensor([2, 3, 1], dtype=torch.int32)
      ends = torch.cumsum(lengths, 0)
      print(ends, ends - lengths, ends.dtype)
    prints: tensor([2, 5, 6]) tensor([0, 2, 5]) torch.int64
