extends: _pool.yaml

arguments:
  padding:
    type: [int, ints]
    length: n
    min: 0
    max: "[k // 2 for k in kernel_size]"
    description: How many zeros stand at both ends of each axis.
  count_include_pad:
    type: bool
    description: Whether the padding counts in the divisor. What `ceil_mode` lets hang over it never does.
dtypes: [int64, floating]
