# What unique and unique_consecutive share.
category: indexing

inputs:
  input: {empty: true, prepare: input.real.float().round(), description: The tensor to thin out.}
outputs:
  output:
    shape: "[found] if dim is None else replace(input.shape, dim, found)"
    memory: copy
    description: The elements, or the slices, that remain.
  inverse_indices:
    when: return_inverse
    shape: input.shape if dim is None else [items]
    dtype: int64
    description: For each element or slice of the input, its position in `output`.
  counts:
    when: return_counts
    shape: [found]
    dtype: int64
    description: How many items of the input each one stands for.
arguments:
  return_inverse: {type: bool, description: Whether to return `inverse_indices`.}
  return_counts: {type: bool, description: Whether to return `counts`.}
  dim:
    type: int
    min: -input.ndim
    max: input.ndim - 1
    description: The axis whose slices are compared, or `None` to compare single elements.
let:
  items: prod(input.shape) if dim is None else input.shape[dim]
  found: between(min(items, 1), items)
constraints:
  - require: dim is None or 0 not in remove(input.shape, dim)
    description: Slices are not empty.
laws:
  - holds: (output[inverse_indices] if dim is None else output.index_select(dim, inverse_indices)) == input
    when: return_inverse
    description: The inverse indices rebuild the input.
  - holds: counts.sum() == items
    when: return_counts
    description: Every item is counted once.
