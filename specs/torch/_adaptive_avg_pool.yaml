extends: _adaptive_pool.yaml

inputs:
  input:
    rank: null
    description: Channels, and perhaps a batch axis, come before the pooled axes.
outputs:
  out: {shape: "[..., *output_size]"}
constraints:
  - require: n < input.ndim <= n + 2 or output_size == [1] * n
    description: Only a global pool, which is computed as a plain mean, takes more than two leading axes.
  - require: input.ndim > n
    enforced: false
    description: There is a channel axis. A lone size of 1 slips past torch's check, and a tuple of ones does not.
