extends: _fourier_axes.yaml
signature: torch.fft.fft2(input, s=None, dim=(-2, -1), norm=None)
summary: Take the Fourier transform over two axes, by default the last two.
reference: torch.fft.fft2
description: |
  Frequency zero is in the corner, and `fftshift` moves it to the centre. Despite the name, `dim` may list any number
  of axes: only its default sets this apart from `fftn`.

laws:
  - holds: out == torch.fft.fft(torch.fft.fft(input, None, dim[0], norm), None, dim[1], norm)
    when: s is None and len(axes) == 2
  - holds: out == torch.fft.fftn(input, s, dim, norm)

examples:
  - title: Pad each image for a convolution
    inputs: {x: [B, C, H, W]}
    program: fft2(s=[2 * H, 2 * W])
    output: [B, C, 2 * H, 2 * W]
  - title: The sum lands in the corner
    code: print(torch.fft.fft2(torch.ones(2, 2)).abs().tolist())
    prints: "[[4.0, 0.0], [0.0, 0.0]]"
  - title: Three axes
    code: print(torch.fft.fft2(torch.ones(2, 2, 2), dim=(0, 1, 2))[0, 0, 0].real)
    prints: tensor(8.)
