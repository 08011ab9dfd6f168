category: activation

inputs:
  input: {empty: true, description: "Scores, also called logits."}
outputs:
  out:
    shape: input.shape
    dtype: compute if dtype is None else dtype
    memory: copy
arguments:
  dim:
    type: int
    min: -max(input.ndim, 1)
    max: max(input.ndim, 1) - 1
    description: The axis of the alternatives. `None` is deprecated, and picks 0 at ranks 0, 1 and 3, and otherwise 1.
  _stacklevel: {type: int, description: "Private: it places the warning about `dim=None`. Pass `dtype` by keyword."}
  dtype: {type: dtype, description: The input is cast to this first.}
let:
  axis: dim if dim is not None else 0 if input.ndim in [0, 1, 3] else 1
constraints:
  - require: (compute if dtype is None else dtype) in floating or 0 in input.shape
    code: E_DTYPE
    description: The work is done in a floating dtype. An empty input needs no work.
derivatives: 2
