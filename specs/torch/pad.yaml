extends: _number_range.yaml
signature: torch.nn.functional.pad(input, pad, mode='constant', value=None)
category: padding
summary: Add a border to the last axes, or crop them.
description: |
  `pad` runs **backwards**, in pairs: before and after the last axis, then before and after the one ahead of it, and
  so on. For an image that is left, right, top, bottom. A negative amount crops.

  | `mode` | 1 2 3, padded by 2 on each side |
  |---|---|
  | `'constant'` | 0 0 **1 2 3** 0 0 |
  | `'reflect'` | 3 2 **1 2 3** 2 1 |
  | `'replicate'` | 1 1 **1 2 3** 3 3 |
  | `'circular'` | 2 3 **1 2 3** 1 2 |

  Only `'constant'` works at any rank. The other modes pad one, two or three axes, and need one or two more axes ahead
  of those, so a plain vector is refused.
reference: torch.nn.functional.pad

inputs:
  input: {empty: true, description: The tensor to pad.}
outputs:
  out: {shape: "[*input.shape[:lead], *padded]", memory: copy, description: The padded tensor.}
arguments:
  mode: {choices: [constant, reflect, replicate, circular], description: What fills the border.}
  pad: {type: ints, description: "Amounts before and after each axis, starting from the last axis."}
let:
  lead: input.ndim - len(pad) // 2
  sides: zip(input.shape[lead:], pad[::2][::-1], pad[1::2][::-1])
  padded: "[n + before + after for n, before, after in sides]"
derivatives: 2
laws:
  - holds: torch.nn.functional.pad(out, [-amount for amount in pad]) == input
    when: all(amount >= 0 for amount in pad)
    description: Cropping the border restores the input.
variants:
  - title: Constant
    when: mode == 'constant'
    arguments:
      value: {type: float, description: The constant; `None` means 0.}
    sample: {value: [0.0, 1.0, -1.0, 0.5, 128.0, 300.0]}
    dtypes: [all]
    let:
      kept: "[n + min(before, 0) + min(after, 0) for n, before, after in sides]"
      target: input.dtype
      numbers: listed(value)
    constraints:
      - {require: len(pad) % 2 == 0, description: The amounts come in pairs.}
      - {require: lead >= 0, description: There is an axis for each pair.}
      - {require: all(n >= 0 for n in kept), description: No more is cropped than the input has.}
      - require: >-
          fits or all(amount <= 0 for amount in pad)
          or (target == float16 and prod([*input.shape[:lead], *padded]) == 1)
        code: E_ARGUMENT
        description: The constant fits the dtype, if any amount is positive. A lone `float16` element overflows instead.
  - title: Reflect
    when: mode == 'reflect'
    let: &no_number {highest: null, lowest: null, fits: null}
    arguments:
      value: {type: float, choices: [0.0], description: Not used; only `None` and 0 are accepted.}
    constraints:
      - {require: "len(pad) in [2, 4, 6]", description: "One, two or three axes are padded."}
      - {require: "lead in [1, 2]", description: "Ahead of them are the channels, and perhaps a batch."}
      - {require: "0 not in input.shape[lead - 1:]", description: Only the batch may be empty.}
      - require: all(before < n and after < n for n, before, after in sides)
        description: The edge is not repeated, so a border is shorter than its axis.
      - require: min(padded) >= 0 or len(pad) != 4 or 0 not in input.shape
        enforced: false
        description: No extent becomes negative. With two axes and an empty batch torch does not check, and returns one.
      - {require: min(padded) >= 0 and max(padded) >= 1, description: Cropping leaves some padded axis with entries.}
      - require: len(pad) != 6 or 0 not in padded
        enforced: false
        description: >-
          With three axes, cropping leaves entries on each. torch does not check this, and the gradient of the empty
          result is uninitialised memory.
  - title: Replicate
    when: mode == 'replicate'
    let: *no_number
    arguments:
      value: {type: float, choices: [0.0], description: Not used; only `None` and 0 are accepted.}
    constraints:
      - {require: "len(pad) in [2, 4, 6]", description: "One, two or three axes are padded."}
      - {require: "lead in [1, 2]", description: "Ahead of them are the channels, and perhaps a batch."}
      - {require: "0 not in input.shape[lead - 1:]", description: Only the batch may be empty.}
      - {require: min(padded) >= 0 and max(padded) >= 1, description: Cropping leaves some padded axis with entries.}
  - title: Circular
    when: mode == 'circular'
    let: *no_number
    arguments:
      value: {type: float, choices: [0.0], description: Not used; only `None` and 0 are accepted.}
    constraints:
      - {require: "len(pad) in [2, 4, 6]", description: "One, two or three axes are padded."}
      - {require: "lead in [1, 2]", description: "Ahead of them are the channels, and perhaps a batch."}
      - require: all(before <= n and after <= n for n, before, after in sides)
        description: A border wraps round at most once.
      - {require: min(padded) >= 0, description: No extent becomes negative.}
      - require: all(max(before, after, 0) <= n + min(before, 0) + min(after, 0) for n, before, after in sides)
        enforced: false
        description: >-
          Where one side is cropped, what remains is enough to fill the other side. torch does not check this, and
          may return uninitialised memory.

examples:
  - title: One pixel all round
    inputs: {x: [B, C, H, W]}
    program: pad([1, 1, 1, 1], mode='replicate')
    output: [B, C, H + 2, W + 2]
  - title: Two steps before a sequence
    description: The first pair belongs to the features, which stay as they are.
    inputs: {x: [B, T, D]}
    program: pad([0, 0, 2, 0])
    output: [B, T + 2, D]
  - title: The four modes
    code: |
      x = torch.tensor([[1, 2, 3]])
      for mode in ("constant", "reflect", "replicate", "circular"):
          print(torch.nn.functional.pad(x, (2, 2), mode).tolist(), mode)
    prints: |
      [[0, 0, 1, 2, 3, 0, 0]] constant
      [[3, 2, 1, 2, 3, 2, 1]] reflect
      [[1, 1, 1, 2, 3, 3, 3]] replicate
      [[2, 3, 1, 2, 3, 1, 2]] circular
  - title: Crop one side and fill the other
    code: print(torch.nn.functional.pad(torch.tensor([1, 2, 3]), (-1, 2), value=9))
    prints: tensor([2, 3, 9, 9])
  - title: A plain vector cannot be reflected
    code: torch.nn.functional.pad(torch.ones(3), (1, 1), "reflect")
    raises: NotImplementedError
