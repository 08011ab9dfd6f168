category: convolution

inputs:
  input:
    rank: {max: n + 2}
    description: The batch axis may be left out.
  weight:
    description: Input channels come first, the other way round from a convolution's weight.
  bias:
    shape: [C_group * groups]
    description: Added at every position of its output channel.
outputs:
  out:
    shape: "[..., C_group * groups, *out_size]"
    memory: copy
arguments:
  stride: {type: [int, ints], length: n, min: 1, description: How far apart neighbouring inputs land in the output.}
  padding: {type: [int, ints], length: n, min: 0, description: How much is cut from both ends of each output axis.}
  output_padding: {type: [int, ints], length: n, min: 0, description: How much is given back at the far end.}
  groups: {type: int, min: 1, description: How many independent blocks the channels form.}
  dilation:
    type: [int, ints]
    length: n
    min: 1
    enforced: false
    description: The step from one tap of the filter to the next. The oneDNN kernel lets some calls with 0 through.
let:
  span: "[d * (k - 1) + 1 for k, d in zip(kernel, dilation)]"
  out_size: "[(size[a] - 1) * stride[a] + span[a] - 2 * padding[a] + output_padding[a] for a in range(n)]"
constraints:
  - require: C_in % groups == 0
    description: Every group has the same number of input channels.
  - require: all(output_padding[a] < max(stride[a], dilation[a]) for a in range(n))
    code: E_ARGUMENT
    description: On each axis `output_padding` is less than the stride or less than the dilation.
  - require: all(extent >= 0 for extent in out_size)
    description: The padding cuts off no more than there is.
  - require: 0 not in out_size
    enforced: false
    description: Something is left. torch's own kernel raises if not, but the oneDNN kernel returns an empty tensor.
derivatives: 2
laws:
  - holds: >-
      out == getattr(torch.nn.grad, f'conv{n}d_input')(
      out.view(-1, *out.shape[-n - 1:]).shape, weight, input.reshape(-1, C_in, *size),
      stride, padding, dilation, groups).view(out.shape)
    when: bias is None and all(output_padding[a] < stride[a] for a in range(n))
    description: It is the gradient, with respect to its input, of the convolution with the same weight.
  - holds: >-
      out == reference(input, weight, None, stride, padding, output_padding, groups, dilation)
      + bias.view(-1, *[1] * n)
    when: bias is not None
    description: The bias is one number for each channel.
