# A reduction over exactly one axis.
extends: _one_axis.yaml
category: reduction
arguments:
  keepdim: {type: bool, description: Leave the reduced axis in place with extent 1.}
let:
  reduced: "[] if input.ndim == 0 else replace(input.shape, dim, 1) if keepdim else remove(input.shape, dim)"
