signature: torch.take(input, index)
category: indexing
summary: Pick elements by their position in the flattened tensor.
description: |
  Positions count through the elements with the last axis moving fastest, whatever the strides are, so the result of an
  `argmax` over the whole tensor fits. The result has the shape of `index`. Unlike in `gather`, negative positions
  count from the end, and int32 is refused.
reference: torch.take

inputs:
  input: {empty: true, description: The tensor to read.}
  index:
    empty: true
    dtype: [int64]
    values: {min: -elements, max: elements - 1}
    description: Flat positions.
outputs:
  out: {shape: index.shape, memory: copy, description: The picked elements.}
let:
  elements: prod(input.shape)
constraints:
  - {require: elements > 0 or 0 in index.shape, description: There is an element to point at.}
dtypes: [all]
derivatives: 2
noncontiguous: true
laws:
  - holds: out == input.flatten()[index]

examples:
  - title: Sample pixels
    inputs: {image: [H, W], places: {shape: [B, K], dtype: int64}}
    program: take(image, places)
    output: [B, K]
  - title: First, fourth and last
    code: print(torch.take(torch.tensor([[10, 11, 12], [13, 14, 15]]), torch.tensor([0, 3, -1])))
    prints: tensor([10, 13, 15])
