extends: _recurrent.yaml
signature: >-
  torch.nn.GRU(input, input_size, hidden_size, num_layers=1, bias=True, batch_first=False, dropout=0.0,
  bidirectional=False, hx=None)
summary: A stack of gated recurrent layers that reads a sequence step by step.
description: |
  Each step gives $h' = (1 - z) \, n + z \, h$ with $n = \tanh(W_{in} x + b_{in} + r \, (W_{hn} h + b_{hn}))$. The
  reset gate $r$ acts after the product with the state, and each weight's rows are stacked in the order $r, z, n$.

  Time is the *first* axis unless `batch_first` is set, and a batch given the other way round runs without an error.
  The states keep the batch on their second axis either way.
reference: torch.nn.GRU

inputs:
  hx:
    shape: "[directions * num_layers, *batch, hidden_size]"
    description: The starting state, or zeros. It is passed to the call, after the input.
let: {gates: 3, width: hidden_size}
laws:
  - holds: >-
      h_n[0].view(-1, width) == torch.gru_cell(
      input.view(-1, input_size), hx[0].view(-1, width), *module.all_weights[0])
    when: leading[time_axis] == 1 and hx is not None
    description: One step of the first layer is a GRU cell.

examples:
  - title: Two layers, batch first
    inputs: {x: [B, T, 8]}
    program: output, h_n = GRU(8, 16, num_layers=2, batch_first=True)
    output: [[B, T, 16], [2, B, 16]]
    parameter_count: 2880
  - title: With zero weights the state halves
    description: The update gate is $\sigma(0) = 1/2$, and the candidate is 0.
    code: |
      gru = torch.nn.GRU(1, 1).requires_grad_(False)
      for parameter in gru.parameters():
          parameter.zero_()
      print(gru(torch.ones(3, 1), torch.tensor([[8.0]]))[0].flatten())
    prints: tensor([4., 2., 1.])
