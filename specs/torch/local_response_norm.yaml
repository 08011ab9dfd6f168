signature: torch.nn.functional.local_response_norm(input, size, alpha=1e-4, beta=0.75, k=1.0)
category: normalisation
summary: Damp each value by the energy of the neighbouring channels at the same position.
description: |
  The result is $x_c \,/\, (k + \frac{\alpha}{n} \sum x_{c'}^2)^\beta$, summed over $n$ = `size` channels round $c$.
  Mind the division by $n$ when you bring an `alpha` from a formula that has none. It stays $n$ at the first and last
  channels, which have fewer neighbours. An even window reaches one channel further back than forward.

  On the CPU, float16 and bfloat16 work only for an input with three axes, so not for images.
reference: torch.nn.functional.local_response_norm

inputs:
  input:
    shape: "[N, C, *extents]"
    rank: {min: 3}
    description: Channels are the second axis, and at least one axis follows.
outputs:
  out:
    shape: input.shape
    memory: copy
arguments:
  size: {type: int, min: 1, description: "The whole width of the window, not its radius."}
  alpha: {type: float, description: The weight of the neighbours' mean square.}
  beta: {type: float, description: The exponent.}
  k: {type: float, description: Added before the exponent is applied.}
dtypes: [float32, float64]
derivatives: 2
laws:
  - holds: >-
      out == input / (k + alpha * torch.nn.functional.pad(input.movedim(1, -1) ** 2, [size // 2, (size - 1) // 2])
      .unfold(-1, size, 1).mean(-1).movedim(-1, 1)) ** beta
    when: k > 0 and alpha >= 0
    description: The formula.

examples:
  - title: As in AlexNet
    inputs: {x: [B, 96, H, W]}
    program: local_response_norm(5, k=2.0)
    output: [B, 96, H, W]
  - title: An even window looks back
    description: The first channel is divided by $1/2$, and the others by $2/2$.
    code: print(local_response_norm(torch.ones(1, 3, 1), 2, alpha=1.0, beta=1.0, k=0.0).flatten())
    prints: tensor([2., 1., 1.])
