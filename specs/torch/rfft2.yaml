extends: _fourier_axes.yaml
signature: torch.fft.rfft2(input, s=None, dim=(-2, -1), norm=None)
summary: Take the Fourier transform of a real image, keeping half of one axis.
reference: torch.fft.rfft2
description: |
  Only one axis is halved: the one *listed last* in `dim`, wherever it lies in the tensor.

outputs:
  out: {shape: "replace(resized, axes[-1], resized[axes[-1]] // 2 + 1)", memory: copy}
constraints:
  - {require: len(axes) > 0, description: There is an axis to halve.}
dtypes: [bool, integer, float32, float64]
laws:
  - holds: out == torch.fft.fftn(input, s, dim, norm).narrow(axes[-1], 0, resized[axes[-1]] // 2 + 1)

examples:
  - title: Half the width, and all of the height
    inputs: {x: [B, C, H, 2 * W]}
    program: rfft2()
    output: [B, C, H, W + 1]
  - title: The order of dim matters
    code: print(*(torch.fft.rfft2(torch.ones(8, 8), dim=dim).shape for dim in [(0, 1), (1, 0)]))
    prints: torch.Size([8, 5]) torch.Size([5, 8])
