signature: torch.ravel(input)
category: reshaping
summary: List all elements in one contiguous vector.
description: |
  The values are those of `flatten`, with the last axis moving fastest. The difference is that the result is always
  contiguous, so a strided vector is copied where `flatten` would hand it back as it is.
reference: torch.ravel

inputs:
  input: {empty: true, description: Any tensor.}
outputs:
  out: {shape: "[prod(input.shape)]", description: "A view if the input is contiguous, and otherwise a copy."}
dtypes: [all]
derivatives: 2
laws:
  - holds: out.reshape(input.shape) == input
related:
  - operator: flatten
    example: {input: [2, 3]}
    expect: agree
    description: With its defaults, `flatten` gives the same values.

examples:
  - title: All pixels in a row
    inputs: {x: [H, W]}
    program: ravel()
    output: [H * W]
  - title: Every other element
    code: |
      x = torch.arange(6)[::2]
      print(torch.ravel(x), torch.ravel(x).is_contiguous(), torch.flatten(x).is_contiguous())
    prints: tensor([0, 2, 4]) True False
