extends: _recurrent.yaml
signature: >-
  torch.nn.LSTM(input, input_size, hidden_size, num_layers=1, bias=True, batch_first=False, dropout=0.0,
  bidirectional=False, proj_size=0, hx=None)
summary: A stack of long short-term memory layers that reads a sequence step by step.
description: |
  Each step gives $c' = f \, c + i \, g$ and $h' = o \tanh c'$, with the rows of each weight stacked in the order
  $i, f, g, o$. The call returns `output, (h_n, c_n)`.

  Time is the *first* axis unless `batch_first` is set, and the states keep the batch on their second axis either way.
  In a bidirectional layer, the last step of `output` is not the final state: the backward direction has seen only one
  element there. Each layer has two biases, so there are more parameters than the usual formula counts.
reference: torch.nn.LSTM

inputs:
  hx:
    list: true
    shape: "[*states, hidden_size]"
    description: The pair of starting states `(h_0, c_0)`, or zeros. It is passed to the call, after the input.
outputs:
  c_n:
    shape: "[directions * num_layers, *batch, hidden_size]"
    memory: copy
    description: The final cell of each layer and direction. It is never projected.
arguments:
  proj_size: {type: int, min: 0, max: hidden_size - 1, description: "If not 0, the state is projected to this width."}
let:
  gates: 4
  width: proj_size if proj_size > 0 else hidden_size
  states: "[directions * num_layers, *batch]"
constraints:
  - require: hx is None or len(hx) >= 2
    description: Both starting states are given, or neither.
  - require: hx is None or len(hx) <= 2
    enforced: false
    description: There are only two. For a lone sequence torch ignores a third.
laws:
  - holds: >-
      (h_n[0].view(-1, width), c_n[0].view(-1, width)) == torch.lstm_cell(
      input.view(-1, input_size), [state[0].view(-1, width) for state in hx], *module.all_weights[0])
    when: leading[time_axis] == 1 and hx is not None
    description: One step of the first layer is an LSTM cell.

variants:
  - title: With a projection
    when: proj_size > 0
    inputs:
      hx: {shape: null, rank: {min: 2, max: 3}}
    constraints:
      - require: hx is None or [t.shape for t in hx[:2]] == [[*states, proj_size], [*states, hidden_size]]
        description: The starting states are shaped as the final ones.
      - require: hx is None or len(hx) <= 2
        enforced: false
        description: There are only two. For a lone sequence torch ignores a third.
    parameters:
      weight_hr_l{i}: {count: num_layers, shape: [proj_size, hidden_size], description: The projection.}
      weight_hr_l{i}_reverse: {count: reversed_layers, shape: [proj_size, hidden_size]}
    laws:
      - holds: h_n[-directions] == output.select(time_axis, -1)[..., :width]
        description: The last layer's final state is the last step of the output.

related:
  - operator: GRU
    when: hx is None and proj_size == 0
    within: ours
    example: {input: [5, 2, 3], input_size: 3, hidden_size: 4}
    expect: differ
    description: It has no cell, so it returns one final state and not a pair.

examples:
  - title: Both directions, batch first
    inputs: {x: [B, T, 8]}
    program: output, h_n, c_n = LSTM(8, 16, batch_first=True, bidirectional=True)
    output: [[B, T, 32], [2, B, 16], [2, B, 16]]
    parameter_count: 3328
  - title: A projection narrows the state, not the cell
    inputs: {x: [T, B, 8]}
    program: output, h_n, c_n = LSTM(8, 16, proj_size=4)
    output: [[T, B, 4], [1, B, 4], [1, B, 16]]
  - title: With zero weights the cell halves
    description: The forget gate is $\sigma(0) = 1/2$ at each of the three steps.
    code: |
      lstm = torch.nn.LSTM(1, 1).requires_grad_(False)
      for parameter in lstm.parameters():
          parameter.zero_()
      output, (h_n, c_n) = lstm(torch.ones(3, 1), (torch.zeros(1, 1), torch.tensor([[8.0]])))
      print(c_n)
    prints: tensor([[1.]])
