extends: _activation.yaml
signature: torch.nn.functional.gelu(input, *, approximate='none')
summary: Multiply each element by the chance that a standard normal variable is below it.
description: |
  The result is $x \, \Phi(x)$. It is not monotonic: it dips to about $-0.17$ near $x = -0.75$.
  The `'tanh'` form differs from it in the fourth decimal, which is enough to fail a comparison with a model that was
  built on the other one.
reference: torch.nn.functional.gelu

arguments:
  approximate: {choices: [none, tanh], description: "`'none'` is the exact form. It is a word, not `None`."}
laws:
  - holds: out == input * (1 + torch.erf(input / math.sqrt(2))) / 2
    when: approximate == 'none'
    description: The exact form.
  - holds: out == input * (1 + torch.tanh(math.sqrt(2 / math.pi) * (input + 0.044715 * input ** 3))) / 2
    when: approximate == 'tanh'
    description: The approximation.

examples:
  - title: The shape stays
    inputs: {x: [B, T, D]}
    program: gelu(approximate='tanh')
    output: [B, T, D]
  - title: The two forms
    code: |
      x = torch.tensor([-0.75, 1, 2.5])
      print(gelu(x), gelu(x, approximate="tanh"), sep="\n")
    prints: |
      tensor([-0.1700,  0.8413,  2.4845])
      tensor([-0.1700,  0.8412,  2.4849])
  - title: approximate is keyword-only
    description: torch's docstring shows it as an ordinary parameter.
    code: gelu(torch.ones(1), "tanh")
    raises: TypeError
