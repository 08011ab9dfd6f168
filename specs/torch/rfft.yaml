extends: _fourier_axis.yaml
signature: torch.fft.rfft(input, n=None, dim=-1, norm=None)
summary: Take the Fourier transform of a real signal, without the negative frequencies.
reference: torch.fft.rfft
description: |
  $n$ samples give $\lfloor n/2 \rfloor + 1$ bins. An even length and the next odd one therefore give the same shape:
  keep the length for `irfft`. The bins are not doubled to make up for the missing half.

outputs:
  out: {shape: "replace(input.shape, dim, points // 2 + 1)"}
dtypes: [bool, integer, float32, float64]
laws:
  - holds: out == torch.fft.fft(input, n, dim, norm).narrow(dim, 0, points // 2 + 1)

examples:
  - title: An even length
    inputs: {x: [B, 2 * T]}
    program: rfft()
    output: [B, T + 1]
  - title: A cosine of amplitude 1 shows as one half
    code: print(torch.fft.rfft(torch.tensor([1.0, 0.0, -1.0, 0.0]), norm="forward").abs())
    prints: tensor([0.0000, 0.5000, 0.0000])
