signature: dropout(x, p=0.5)
category: regularisation
summary: Zero elements at random while training, and pass them on unchanged otherwise.
description: |
  Layers are checked in evaluation mode, where this one does nothing. In training, each element is zeroed with
  probability $p$, and the others are divided by $1 - p$ so that the mean stays the same.
reference: torch.nn.Dropout

inputs:
  x: {description: Any tensor.}
outputs:
  out: {shape: x.shape, memory: view, description: "In evaluation mode, the input itself."}
arguments:
  p: {type: float, min: 0, max: 1, description: The chance that an element is dropped.}
derivatives: 2
laws:
  - {holds: out == x, description: In evaluation mode nothing is dropped.}

examples:
  - title: Before a classifier
    inputs: {x: [B, 16]}
    program: |
      dropout(0.1)
      linear(10)
    output: [B, 10]
    parameter_count: 170
  - title: The same layer in training mode
    code: print(torch.nn.Dropout(0.75).train()(torch.ones(1000)).unique())
    prints: tensor([0., 4.])
