extends: _activation.yaml

inputs:
  input: {mutated: inplace}
outputs:
  out:
    memory: null
    description: The input itself with `inplace`, and otherwise a new tensor.
arguments:
  inplace: {type: bool, description: Write the result into the input.}
