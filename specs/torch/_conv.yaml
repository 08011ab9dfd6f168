category: convolution

inputs:
  input:
    rank: {max: n + 2}
    description: The batch axis may be left out.
  weight:
    description: One filter for each output channel. A filter sees only the input channels of its group.
  bias:
    shape: [C_out]
    description: Added at every position of its output channel.
outputs:
  out:
    shape: "[..., C_out, *out_size]"
    memory: copy
arguments:
  stride: {type: [int, ints], length: n, min: 1, description: The step from one window to the next.}
  padding:
    type: [int, ints, str]
    choices: [same, valid]
    length: n
    min: 0
    description: Zeros added at both ends of each axis. `'valid'` adds none, and `'same'` enough to keep the size.
  dilation: {type: [int, ints], length: n, min: 1, description: The step from one tap of the filter to the next.}
  groups: {type: int, min: 1, description: How many independent blocks the channels form.}
let:
  span: "[d * (k - 1) + 1 for k, d in zip(kernel, dilation)]"
  added: >-
    [s - 1 for s in span] if padding == 'same' else [0] * n if padding == 'valid' else [2 * p for p in padding]
  out_size: "[(size[a] + added[a] - span[a]) // stride[a] + 1 for a in range(n)]"
constraints:
  - require: C_out % groups == 0
    description: Every group has the same number of filters.
  - require: padding != 'same' or all(s == 1 for s in stride)
    code: E_ARGUMENT
    description: "`'same'` is only for a stride of 1."
  - require: all(span[a] <= size[a] + added[a] for a in range(n))
    description: The dilated filter fits inside the padded input.
derivatives: 2
laws:
  - holds: >-
      out == reference(
      torch.nn.functional.pad(input, [end for total in added[::-1] for end in (total // 2, total - total // 2)]),
      weight, bias, stride, 0, dilation, groups)
    when: padding != 'valid'
    description: Padding is zeros. Where `'same'` needs an odd number of them, the extra one goes at the end.
  - holds: out == reference(input, weight, None, stride, padding, dilation, groups) + bias.view(-1, *[1] * n)
    when: bias is not None
    description: The bias is one number for each channel.
