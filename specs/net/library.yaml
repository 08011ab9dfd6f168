opsheet: 1
title: Network layers
description: |
  A small library of layers from which whole networks are written as programs. Axis 0 is the batch and axis 1 holds
  the features or channels. A call that names no tensor works on the result of the line before it, and each layer
  works out the sizes of its weights from the shape that reaches it.
