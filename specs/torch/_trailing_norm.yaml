category: normalisation

inputs:
  input:
    shape: "[..., *normalized_shape]"
    empty: true
  weight: {shape: "[*normalized_shape]", empty: true, description: One scale for each normalised element.}
outputs:
  out:
    shape: input.shape
    memory: copy
arguments:
  normalized_shape:
    type: ints
    min: 0
    description: The extents of the last axes, which are normalised together. They are not axis numbers.
let:
  axes: "[a for a in range(-len(normalized_shape), 0)]"
constraints:
  - require: len(normalized_shape) >= 1
    code: E_ARGUMENT
    description: At least one axis is normalised.
derivatives: 2
