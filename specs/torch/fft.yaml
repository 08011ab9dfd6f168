extends: _fourier_axis.yaml
signature: torch.fft.fft(input, n=None, dim=-1, norm=None)
summary: Take the discrete Fourier transform along one axis.
reference: torch.fft.fft
description: |
  $$X_k = \sum_{t=0}^{n-1} x_t\, e^{-2\pi i k t / n}$$

  By default nothing is divided by $n$. Frequency zero comes first, and the negative frequencies fill the second half.
  The second parameter is the length, and not the axis; a short one drops samples.

laws:
  - holds: >-
      out.movedim(dim, -1) == input.movedim(dim, -1).cdouble()
      @ torch.exp(-2j * math.pi / points * torch.outer(*[torch.arange(points).double()] * 2))
    when: n is None and norm in [None, 'backward'] and points <= 64
  - holds: out == reference(input, n, dim) / (points if norm == 'forward' else math.sqrt(points))
    when: norm in ['forward', 'ortho']
related:
  - operator: rfft
    example: {input: [8]}
    expect: differ
    description: "`rfft` leaves out the half that a real input makes redundant."

examples:
  - title: Pad to twice the length
    inputs: {x: [B, T]}
    program: fft(n=2 * T)
    output: [B, 2 * T]
  - title: A constant, and its first two samples
    code: print(torch.fft.fft(torch.ones(4)).abs(), torch.fft.fft(torch.ones(4), 2).abs())
    prints: tensor([4., 0., 0., 0.]) tensor([2., 0.])
