signature: torch.fft.fftshift(input, dim=None)
category: signal
summary: Roll a spectrum so that frequency zero is in the middle.
reference: torch.fft.fftshift
description: |
  Each axis is rolled by half its length, rounded down. By default that is *every* axis, so a batch is reordered too.
  On an odd length it is not its own inverse: use `ifftshift`.

inputs:
  input: {rank: {min: 1}, empty: true}
outputs:
  out: {shape: input.shape, memory: copy}
arguments:
  dim: {type: [int, ints], min: -input.ndim, max: input.ndim - 1, description: The axes to roll. `None` means all.}
let:
  axes: range(input.ndim) if dim is None else listed(dim)
constraints:
  - {require: len(axes) > 0, description: There is an axis to roll.}
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input.roll([input.shape[a] // 2 for a in axes], axes)
  - holds: torch.fft.ifftshift(out, dim) == input

examples:
  - title: Centre the spectrum of each image
    inputs: {x: [B, H, W]}
    program: |
      fft2()
      fftshift([-2, -1])
    output: [B, H, W]
  - title: Twice is not back to the start
    code: |
      once = torch.fft.fftshift(torch.tensor([0, 1, 2, -2, -1]))
      print(once, torch.fft.fftshift(once))
    prints: tensor([-2, -1,  0,  1,  2]) tensor([ 1,  2, -2, -1,  0])
