extends: _fourier_axis.yaml
signature: torch.fft.irfft(input, n=None, dim=-1, norm=None)
summary: Rebuild a real signal from its non-negative frequencies.
reference: torch.fft.irfft
description: |
  Without `n` the signal is taken to have an even length, so an odd one comes back a sample short, and with other
  values. The imaginary part of the first bin is ignored.

outputs:
  out: {dtype: "float64 if input.dtype in [float64, complex128] else float32"}
arguments:
  n: {description: The length of the signal to return.}
let:
  points: 2 * (input.shape[dim] - 1) if n is None else n
constraints:
  - {require: points >= 1, description: A single bin needs an explicit `n`.}
laws:
  - holds: torch.fft.rfft(out, None, dim, norm) == input
    when: points // 2 + 1 == input.shape[dim] and input.dtype not in complex

examples:
  - title: A round trip for any length
    inputs: {x: [B, T]}
    program: |
      rfft()
      irfft(n=T)
    output: [B, T]
  - title: An odd length needs n
    code: |
      bins = torch.fft.rfft(torch.tensor([2.0, 2.0, 2.0]))
      print(torch.fft.irfft(bins).round(), torch.fft.irfft(bins, 3).round())
    prints: tensor([3., 3.]) tensor([2., 2., 2.])
