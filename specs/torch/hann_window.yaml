signature: torch.hann_window(window_length, periodic=True, *, dtype=None)
category: creation
summary: Make a raised-cosine window.
reference: torch.hann_window
description: |
  $w_k = \sin^2(\pi k / N)$, where $N$ is the length, or one less if `periodic` is false. The default is thus *not*
  symmetric: it starts at zero and does not end there. A window of length 1 is a single 1.

outputs:
  out: {shape: [window_length], dtype: dtype or float32}
arguments:
  window_length: {type: int, min: 0, description: The number of samples.}
  periodic: {type: bool, description: Leave out the closing zero so that windows tile.}
  dtype: {type: dtype}
constraints:
  - require: dtype is None or dtype in floating or (dtype in complex and window_length <= 1)
    code: E_DTYPE
    description: The dtype is floating. A complex one passes only where there is nothing to compute.
laws:
  - holds: out == torch.sin(math.pi * torch.arange(window_length) / (window_length - (not periodic))) ** 2
    when: window_length > 1 and dtype in [None, float32]

examples:
  - title: Taper each frame
    inputs: {frames: [B, T, N]}
    program: |
      window = hann_window(N)
      mul(frames, window)
    output: [B, T, N]
  - title: Periodic and symmetric
    code: print(torch.hann_window(4), torch.hann_window(4, periodic=False))
    prints: tensor([0.0000, 0.5000, 1.0000, 0.5000]) tensor([0.0000, 0.7500, 0.7500, 0.0000])
  - title: Length 1 breaks the documented identity
    description: The docstring says that a periodic window is always the next symmetric one without its last value.
    code: print(torch.hann_window(1), torch.hann_window(2, periodic=False)[:-1])
    prints: tensor([1.]) tensor([0.])
