# hstack, vstack, dstack and column_stack. Each defines `shapes`, those of the inputs once axes are added, and `axis`.
category: joining

inputs:
  tensors: {list: true, empty: true, dtype: any, description: "The tensors to join, in order."}
outputs:
  out:
    shape: replace(shapes[0], axis, sum(s[axis] for s in shapes))
    dtype: promote([t.dtype for t in tensors])
    memory: copy
    description: The joined tensor.
constraints:
  - require: all(len(s) == len(shapes[0]) for s in shapes)
    description: The ranks agree, once the missing axes are added.
  - require: all(remove(s, axis) == remove(shapes[0], axis) for s in shapes)
    description: Every axis but the joined one agrees.
derivatives: 2
