extends: _pool.yaml

outputs:
  indices:
    when: return_indices
    shape: "[..., C, *out_size]"
    dtype: int64
    description: Where each maximum lies in its channel, with the pooled axes flattened and the padding not counted.
arguments:
  padding:
    type: [int, ints]
    length: n
    min: 0
    max: "[k // 2 for k in kernel_size]"
    description: How many values of $-\infty$ stand at both ends of each axis. Dilation does not raise the limit.
  dilation: {type: [int, ints], length: n, min: 1, description: The step from one element of a window to the next.}
  return_indices: {type: bool, description: Also return where the maxima are.}
let:
  span: "[d * (k - 1) + 1 for k, d in zip(kernel_size, dilation)]"
  overhang: "[(out_size[a] - 1) * step[a] + span[a] - size[a] - pad[a] for a in range(n)]"
constraints:
  - require: >-
      all(start % dilation[a] < size[a] for a in range(n) if dilation[a] > size[a]
      for start in range(-pad[a], 0, step[a])[:out_size[a]])
    enforced: false
    description: >-
      No dilated window steps from padding to padding over the whole input. torch does not check this: it returns
      $-\infty$ with an index that may lie outside the input, and the backward pass can then crash the process.
laws:
  - holds: out.flatten(-n) == input.flatten(-n).gather(-1, indices.flatten(-n))
    when: return_indices
    description: The indices lead back to the maxima.
