category: normalisation

inputs:
  input:
    shape: "[N, C, *extents]"
    description: Channels are always the second axis.
  running_mean:
    shape: [C]
    nullable: true
    mutated: measures
    differentiable: false
    description: The mean so far. It moves towards the one just measured, in place.
  running_var:
    shape: [C]
    nullable: true
    values: {min: 0.1}
    mutated: measures
    differentiable: false
    description: The variance so far. It moves towards the unbiased estimate, in place.
  weight: {shape: [C], description: Scales each channel.}
  bias: {shape: [C], description: Shifts each channel.}
outputs:
  out:
    shape: input.shape
    memory: copy
arguments:
  momentum: {type: float, description: "The weight of the *new* statistics, so 0 freezes the running ones."}
  eps: {type: float, description: Added to the variance under the root.}
let:
  by_channel: "[C] + [1] * len(extents)"
constraints:
  - require: (running_mean is None) == (running_var is None)
    description: The running statistics come as a pair.
  - require: measures or running_mean is not None
    description: Statistics that are not measured have to be given.
dtypes: [floating]
derivatives: 2
laws:
  - holds: >-
      out == (input - running_mean.view(by_channel)) / (running_var.view(by_channel) + eps).sqrt()
      * (1 if weight is None else weight.view(by_channel)) + (0 if bias is None else bias.view(by_channel))
    when: not measures and eps >= 0
    description: With given statistics it is an affine map of each channel.
known:
  - kind: derivative
    when: weight is None and bias is not None
    reason: With a bias and no weight, taking the second derivative raises.
