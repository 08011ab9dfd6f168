extends: _adaptive_pool.yaml

inputs:
  input: {empty: true}
outputs:
  indices:
    when: return_indices
    shape: "[..., C, *output_size]"
    dtype: int64
    description: Where each maximum lies in its channel, with the pooled axes flattened.
arguments:
  return_indices: {type: bool, description: Also return where the maxima are.}
constraints:
  - require: 0 not in input.shape[1:]
    description: Only the first axis may be empty.
laws:
  - holds: out.flatten(-n) == input.flatten(-n).gather(-1, indices.flatten(-n))
    when: return_indices
    description: The indices lead back to the maxima.
  - holds: out.flatten(-n).amax(-1) == input.flatten(-n).amax(-1)
    when: 0 not in output_size
    description: The windows cover the input, so each channel keeps its largest value.
