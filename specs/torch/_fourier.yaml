# What every discrete Fourier transform shares.
category: signal
outputs:
  out: {dtype: "complex128 if input.dtype in [float64, complex128] else complex64"}
arguments:
  norm:
    choices: [backward, forward, ortho]
    description: >-
      Which direction divides by the number of points. `None` means `backward`, and `ortho` gives each the square root.
dtypes: [bool, integer, float32, float64, complex]
derivatives: 2
