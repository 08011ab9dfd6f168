extends: _fourier_axes.yaml
signature: torch.fft.fftn(input, s=None, dim=None, norm=None)
summary: Take the Fourier transform over any set of axes.
reference: torch.fft.fftn
description: |
  By default *every* axis is transformed, batch and channels included. With `s` and no `dim`, it is the last `len(s)`
  axes. An empty `dim` list transforms nothing.

let:
  axes: >-
    [d % input.ndim for d in listed(dim)] if dim is not None
    else range(0 if s is None else input.ndim - len(listed(s)), input.ndim)
laws:
  - holds: torch.fft.ifftn(out, None, axes, norm) == input
    when: s is None
  - holds: out == torch.fft.fft(input, resized[axes[0]], axes[0], norm)
    when: len(axes) == 1

examples:
  - title: Volumes, with the batch left alone
    inputs: {x: [B, D, H, W]}
    program: fftn(s=[32, 32, 32])
    output: [B, 32, 32, 32]
  - title: The default mixes the rows of a batch
    code: print(*(torch.fft.fftn(torch.ones(2, 2), dim=dim).abs().tolist() for dim in (None, [1], [])), sep="\n")
    prints: |
      [[4.0, 0.0], [0.0, 0.0]]
      [[2.0, 0.0], [2.0, 0.0]]
      [[1.0, 1.0], [1.0, 1.0]]
