signature: rms_norm(x, weight, eps=1e-6)
category: normalisation
summary: Divide each row by its root mean square and scale each feature, in one kernel.
description: |
  For each row $x$ of $D$ features,

  $$y_j = \frac{x_j}{\sqrt{\frac{1}{D} \sum_k x_k^2 + \epsilon}} \, w_j$$

  Nothing is subtracted and there is no bias, which sets it apart from a layer norm. Half-precision rows are squared
  and summed in float32 and rounded once at the end, so a float16 value of 256 or more does not overflow.

  The kernel reads a row in vectors of 8 and has no loop for a tail. It refuses any other width, although the formula
  holds for all of them. Padding a row with zeros is no way round: it raises $D$, and so changes the result.
reference: reference.py:rms_norm
implementation: fused.py:rms_norm

inputs:
  x:
    shape: "[*batch, D]"
    description: The rows to normalise. Every axis but the last is a batch axis.
  weight:
    shape: [D]
    description: The gain of each feature, in the dtype of `x`.
outputs:
  out:
    shape: x.shape
    memory: copy
    description: The normalised rows, in the dtype of `x`.
arguments:
  eps:
    type: float
    min: 0
    description: Added to the mean square under the root. With 0, a row of zeros gives NaN.
constraints:
  - require: D % 8 == 0
    description: A row is a whole number of vectors.
sample:
  D: [8, 16, 64, 136]
  eps: [0.0, 1e-6, 1e-5]

dtypes: [floating]
derivatives: 2
deterministic: true
noncontiguous: true
laws:
  - holds: out == torch.nn.functional.rms_norm(x, [D], weight, eps)
    description: It can stand in for torch's own RMS norm over the last axis.
  - holds: reference(4 * x, weight, 0.0) == out
    when: eps == 0
    description: Without `eps`, the scale of a row does not matter.

examples:
  - title: Normalise each token
    inputs: {x: [B, T, 64], gain: [64]}
    program: rms_norm(x, gain)
    output: [B, T, 64]
  - title: Any multiple of eight, in half precision
    inputs:
      x: {shape: [B, 8*K], dtype: float16}
      gain: {shape: [8*K], dtype: float16}
    program: rms_norm(x, gain, eps=1e-5)
    output: [B, 8*K]
  - title: A width of 100 leaves a tail
    inputs: {x: [B, 100], gain: [100]}
    program: rms_norm(x, gain)
    raises: E_CONSTRAINT
  - title: Two rows that differ only in scale
    description: Both have the same direction, so both give the same result.
    code: |
      row = torch.tensor([4.0, 0, 0, 0, -4, 0, 0, 0])
      print(rms_norm(torch.stack([row, 10 * row]), torch.ones(8)))
    prints: |
      tensor([[ 2.0000,  0.0000,  0.0000,  0.0000, -2.0000,  0.0000,  0.0000,  0.0000],
              [ 2.0000,  0.0000,  0.0000,  0.0000, -2.0000,  0.0000,  0.0000,  0.0000]])
  - title: Large values in float16
    description: The square of 300 is past the range of float16, so the formula as written gives zeros.
    code: |
      x = torch.full([8], 300.0, dtype=torch.float16)
      print("fused:", rms_norm(x, torch.ones_like(x))[:2].tolist())
      print("naive:", (x / x.square().mean().sqrt())[:2].tolist())
    prints: |
      fused: [1.0, 1.0]
      naive: [0.0, 0.0]
