inputs:
  input: {empty: true, description: The prediction.}
  target: {dtype: any, empty: true, description: What was wanted. A different shape is broadcast with a mere warning.}
let:
  each: broadcast(input.shape, target.shape)
constraints:
  - require: broadcastable(input.shape, target.shape)
    description: The shapes broadcast.
