extends: _activation.yaml
signature: torch.nn.functional.softplus(input, beta=1, threshold=20)
summary: Apply a smooth version of relu.
description: |
  The result is $\log(1 + e^{\beta x}) / \beta$, and simply $x$ once $\beta x$ is above `threshold`. A low threshold
  makes a visible jump there. The formula is always positive, but it underflows to exactly 0 far to the left, so add a
  small constant before you use it as a scale.
reference: torch.nn.functional.softplus

arguments:
  beta: {type: float, description: The sharpness of the bend.}
  threshold: {type: float, description: "Compared with `beta * input`, not with the input."}
laws:
  - holds: out == torch.where(beta * input > threshold, input, (beta * input).exp().log1p() / beta)
    description: The formula.

examples:
  - title: The shape stays
    inputs: {x: [B, D]}
    program: softplus(beta=2.0)
    output: [B, D]
  - title: Far left, zero and far right
    code: print(softplus(torch.tensor([-200.0, 0, 30])), softplus(torch.tensor(-200.0)) == 0)
    prints: tensor([ 0.0000,  0.6931, 30.0000]) tensor(True)
  - title: A jump at a low threshold
    code: print(softplus(torch.tensor([1.0, 1.01]), threshold=1))
    prints: tensor([1.3133, 1.0100])
