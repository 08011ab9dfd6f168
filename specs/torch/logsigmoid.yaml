extends: _activation.yaml
signature: torch.nn.functional.logsigmoid(input)
summary: Take the logarithm of the sigmoid without underflow.
description: |
  The result is $-\log(1 + e^{-x})$. Far to the left it is just $x$, where `sigmoid(x).log()` has become $-\infty$.
  For $\log(1 - \sigma(x))$, use `logsigmoid(-x)`. The name has no underscore, unlike `log_softmax`.
reference: torch.nn.functional.logsigmoid

laws:
  - holds: out == input.sigmoid().log()
    description: The formula.
  - holds: out - reference(-input) == input
    description: The input is the log-odds.

examples:
  - title: The shape stays
    inputs: {margins: [B]}
    program: logsigmoid()
    output: [B]
  - title: No underflow
    code: |
      x = torch.tensor([-200.0])
      print(logsigmoid(x), x.sigmoid().log())
    prints: tensor([-200.]) tensor([-inf])
