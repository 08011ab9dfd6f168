extends: _distance_loss.yaml

inputs:
  weight: {shape: "[*input.shape]", empty: true, values: {min: 0.1}, description: One factor for each prediction.}
