category: modules

inputs:
  input:
    shape: "[*leading, input_size]"
    rank: {min: 2, max: 3}
    description: The leading axes are time and batch, or batch and time with `batch_first`, or time alone.
outputs:
  output:
    shape: "[*leading, directions * width]"
    memory: copy
    description: The last layer's state at every step, with the forward direction first.
  h_n:
    shape: "[directions * num_layers, *batch, width]"
    memory: copy
    description: The final state of each layer and direction. `batch_first` does not apply to it.
arguments:
  input_size: {type: int, min: 1, description: The features of one step.}
  hidden_size: {type: int, min: 1, description: The features of the state.}
  num_layers: {type: int, min: 1, description: How many layers are stacked.}
  bias: {type: bool, description: Whether each layer learns two bias vectors.}
  batch_first: {type: bool, description: Whether the batch comes before time in `input` and `output`.}
  dropout: {type: float, min: 0, max: 1, description: "Applied between layers in training, so never with one layer."}
  bidirectional: {type: bool, description: Whether a second set of weights reads the sequence backwards.}
let:
  directions: 2 if bidirectional else 1
  time_axis: 1 if batch_first and input.ndim == 3 else 0
  batch: remove(leading, time_axis)
  reversed_layers: num_layers if bidirectional else 0
parameters:
  weight_ih_l{i}:
    count: num_layers
    shape: [gates * hidden_size, input_size if i == 0 else directions * width]
    description: From the layer's input to its gates.
  weight_hh_l{i}: {count: num_layers, shape: [gates * hidden_size, width], description: From the state to the gates.}
  bias_ih_l{i}: {count: num_layers, when: bias, shape: [gates * hidden_size]}
  bias_hh_l{i}: {count: num_layers, when: bias, shape: [gates * hidden_size]}
  weight_ih_l{i}_reverse:
    count: reversed_layers
    shape: [gates * hidden_size, input_size if i == 0 else directions * width]
  weight_hh_l{i}_reverse: {count: reversed_layers, shape: [gates * hidden_size, width]}
  bias_ih_l{i}_reverse: {count: reversed_layers, when: bias, shape: [gates * hidden_size]}
  bias_hh_l{i}_reverse: {count: reversed_layers, when: bias, shape: [gates * hidden_size]}
sample: {num_layers: [1, 1, 2, 3]}
derivatives: 2
laws:
  - holds: h_n[-directions] == output.select(time_axis, -1)[..., :width]
    description: The last layer's final state is the last step of the output.
  - holds: h_n[-1] == output.select(time_axis, 0)[..., width:]
    when: bidirectional
    description: The backward direction ends at the *first* step.
