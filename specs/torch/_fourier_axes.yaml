# A Fourier transform over several axes.
extends: _fourier.yaml
inputs:
  input: {}
outputs:
  out: {shape: resized}
arguments:
  dim: {type: [int, ints], min: -input.ndim, max: input.ndim - 1, description: The axes to transform.}
  s:
    type: [int, ints]
    min: -1
    description: The length to cut or pad each of those axes to. An entry of -1 leaves its axis as it is.
let:
  axes: "[d % input.ndim for d in listed(dim)]"
  sizes: "[-1] * len(axes) if s is None else listed(s)"
  resized: >-
    [sizes[index(axes, a)] if a in axes and sizes[index(axes, a)] != -1 else n for a, n in enumerate(input.shape)]
constraints:
  - {require: distinct(axes), description: No axis is named twice.}
  - {require: len(sizes) == len(axes) <= input.ndim, description: There is one length for each axis.}
  - {require: 0 not in sizes, description: A transform has at least one point.}
  - require: len(axes) <= 7
    enforced: false
    description: MKL, which torch uses on x86, transforms at most seven axes at once. Other back ends take more.
