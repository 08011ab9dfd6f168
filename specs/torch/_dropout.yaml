category: regularisation

inputs:
  input: {mutated: inplace}
outputs:
  out:
    shape: input.shape
    description: The input itself when `inplace` is set, `training` is off or `p` is 0. Otherwise a new tensor.
arguments:
  p: {type: float, min: 0, max: 1, description: "The chance of being dropped, not of being kept."}
  training: {type: bool, description: "If false, nothing happens."}
  inplace: {type: bool, description: Write the result into the input.}
deterministic: false
dtypes: [floating]
derivatives: 2
laws:
  - holds: out == input
    when: not training or p == 0
    description: Outside training it is the identity.
  - holds: out * (1 - p) == input * (out != 0)
    when: training
    description: What is kept is divided by $1 - p$.
