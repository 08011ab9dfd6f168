signature: >-
  torch.nn.Conv2d(input, in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True,
  padding_mode='zeros')
category: modules
summary: A layer that slides learned filters over an image.
description: |
  It holds the weight and the bias for `conv2d`, and adds one thing: `padding_mode`. The number of parameters does not
  depend on the image's size, and `groups` divides the number of weights.

  Reflected padding has to be narrower than the image, and circular padding no wider, so such a layer can fail on the
  small maps deep in a network.
reference: torch.nn.Conv2d

inputs:
  input:
    shape: [..., in_channels, H, W]
    rank: {max: 4}
    description: The batch axis may be left out.
outputs:
  out:
    shape: "[..., out_channels, *out_size]"
    memory: copy
arguments:
  in_channels: {type: int, min: 1, description: The channels of the input.}
  out_channels: {type: int, min: 1, description: The number of filters.}
  kernel_size: {type: [int, ints], length: 2, min: 1, description: The height and width of a filter.}
  stride: {type: [int, ints], length: 2, min: 1, description: The step from one window to the next.}
  padding:
    type: [int, ints, str]
    choices: [same, valid]
    length: 2
    min: 0
    description: What is added at both ends of each axis. `'valid'` adds nothing, and `'same'` enough to keep the size.
  dilation: {type: [int, ints], length: 2, min: 1, description: The step from one tap of the filter to the next.}
  groups: {type: int, min: 1, description: How many independent blocks the channels form.}
  bias: {type: bool, description: Whether to learn an offset for each filter.}
  padding_mode: {choices: [zeros, reflect, replicate, circular], description: What the padding is filled with.}
let:
  size: [H, W]
  span: "[d * (k - 1) + 1 for k, d in zip(kernel_size, dilation)]"
  added: >-
    [s - 1 for s in span] if padding == 'same' else [0, 0] if padding == 'valid' else [2 * p for p in padding]
  out_size: "[(size[a] + added[a] - span[a]) // stride[a] + 1 for a in range(2)]"
constraints:
  - require: in_channels % groups == 0 and out_channels % groups == 0
    code: E_ARGUMENT
    description: The groups are of one size.
  - require: padding != 'same' or stride == [1, 1]
    code: E_ARGUMENT
    description: "`'same'` is only for a stride of 1."
  - require: all(span[a] <= size[a] + added[a] for a in range(2))
    description: The dilated filter fits inside the padded input.
  - require: padding_mode != 'reflect' or all(ceil(added[a] / 2) < size[a] for a in range(2))
    description: A reflection is narrower than the image.
  - require: padding_mode != 'circular' or all(ceil(added[a] / 2) <= size[a] for a in range(2))
    description: Circular padding wraps round at most once.
parameters:
  weight: {shape: "[out_channels, in_channels / groups, *kernel_size]", description: The filters.}
  bias: {shape: [out_channels], when: bias, description: One offset for each filter.}
derivatives: 2
laws:
  - holds: >-
      out == torch.nn.functional.conv2d(torch.nn.functional.pad(
      input, [end for total in added[::-1] for end in (total // 2, total - total // 2)],
      'constant' if padding_mode == 'zeros' else padding_mode),
      module.weight, module.bias, stride, 0, dilation, groups)
    description: It pads, and then calls `conv2d`.
known:
  - kind: accepts-invalid
    when: padding_mode != 'zeros' and is_list(padding) and len(padding) == 3 and padding[0] == 0
    reason: In these modes `padding` goes to `pad` unchecked, so a first of three numbers pads the channels.
  - kind: accepts-invalid
    when: padding_mode != 'zeros' and is_list(padding) and min(padding) < 0
    reason: In these modes a negative `padding` crops the image.

examples:
  - title: A small convolutional stage
    inputs: {x: [B, 3, 2 * H, 2 * W]}
    program: |
      Conv2d(3, 16, 3, padding='same')
      relu()
      max_pool2d(2)
    output: [B, 16, H, W]
    parameter_count: 448
  - title: Depthwise filters are few
    inputs: {x: [B, 32, H, W]}
    program: Conv2d(32, 32, 3, padding=1, groups=32, bias=False)
    output: [B, 32, H, W]
    parameter_count: 288
  - title: A single pixel cannot be reflected
    code: torch.nn.Conv2d(1, 1, 3, padding=1, padding_mode="reflect")(torch.ones(1, 1, 1, 1))
    raises: RuntimeError
