# The same, where the second operand may also be a Python number.
extends: _pointwise_pair.yaml
variants:
  - title: Two tensors
  - title: A tensor and a number
    arguments:
      other: {type: [int, float, bool], description: "It changes the dtype only if it is of a higher kind."}
    outputs: {out: {shape: input.shape}}
    constraints: []
