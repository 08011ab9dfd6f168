extends: _fourier_axis.yaml
signature: torch.fft.ifft(input, n=None, dim=-1, norm=None)
summary: Undo the discrete Fourier transform along one axis.
reference: torch.fft.ifft
description: |
  $$x_t = \frac{1}{n} \sum_{k=0}^{n-1} X_k\, e^{2\pi i k t / n}$$

  The result is complex even when the signal was real. Pass the same `norm` as to `fft`, and not its opposite.

laws:
  - holds: torch.fft.fft(out, None, dim, norm) == input
    when: n is None
  - holds: torch.fft.fft(out, None, dim, norm).narrow(dim, 0, n) == input.narrow(dim, 0, n)
    when: n is not None and n <= input.shape[dim]

examples:
  - title: There and back
    inputs: {x: [B, T]}
    program: |
      fft()
      ifft()
    output: [B, T]
  - title: The round trip is complex
    code: |
      x = torch.fft.ifft(torch.fft.fft(torch.tensor([1.0, 2.0]), norm="forward"), norm="forward")
      print(x.real, x.dtype)
    prints: tensor([1., 2.]) torch.complex64
