extends: _reduce_axes.yaml
signature: torch.logsumexp(input, dim, keepdim=False)
summary: Add up numbers that are stored as logarithms.
reference: torch.logsumexp
description: |
  $\log \sum_i e^{x_i}$, without the overflow of computing it that way. `dim` is required and cannot be `None`. Over
  no elements the result is $-\infty$.

outputs:
  out: {dtype: input.dtype if input.dtype in floating + complex else float32}
arguments:
  dim: {nullable: false, description: The axes to reduce.}
constraints:
  - require: dim != [] or keepdim or input.ndim == 0 or prod(input.shape) == 0
    description: An empty list means every axis, but without `keepdim` it fails on any input with axes and elements.
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input.exp().sum(dim, keepdim).log()

examples:
  - title: The normaliser of a softmax
    inputs: {logits: [B, V]}
    program: logsumexp(-1, keepdim=True)
    output: [B, 1]
  - title: No overflow
    code: |
      x = torch.tensor([1000.0, 1000.0])
      print(f"{torch.logsumexp(x, 0):.2f}", x.exp().sum().log(), torch.logsumexp(x[:0], 0))
    prints: 1000.69 tensor(inf) tensor(-inf)
