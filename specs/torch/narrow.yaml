signature: torch.narrow(input, dim, start, length)
category: indexing
summary: Keep a run of consecutive positions along one axis.
description: |
  This is a slice whose axis is an argument. It takes a **length** and not an end, and where a slice would quietly stop
  at the edge, it raises. A negative `start` counts from the end, and the run still goes forwards from there. `start`
  may also be an integer tensor without axes.
reference: torch.narrow

inputs:
  input: {rank: {min: 1}, empty: true, description: The tensor to narrow.}
outputs:
  out: {shape: "replace(input.shape, dim, length)", memory: view, description: The run.}
arguments:
  dim: {type: int, min: -input.ndim, max: input.ndim - 1, description: The axis to narrow.}
  start: {type: int, min: -extent, max: extent, description: The first position kept.}
  length: {type: int, min: 0, max: extent - first, description: How many positions to keep.}
let:
  extent: input.shape[dim]
  first: start + extent if start < 0 else start
dtypes: [all]
derivatives: 2
laws:
  - holds: out == input.index_select(dim, torch.arange(first, first + length))
related:
  - operator: select
    call: {index: start}
    when: length == 1
    example: {input: [2, 3], dim: 0, start: 1, length: 1}
    expect: differ
    description: A run of one keeps its axis, and `select` drops it.

examples:
  - title: Drop the first token
    inputs: {x: [B, T + 1, D]}
    program: narrow(1, 1, T)
    output: [B, T, D]
  - title: From the front, and from the back
    code: |
      x = torch.arange(5)
      print(torch.narrow(x, 0, torch.tensor(1), 3), torch.narrow(x, 0, -2, 2))
    prints: tensor([1, 2, 3]) tensor([3, 4])
  - title: Past the edge
    code: torch.narrow(torch.arange(5), 0, 3, 4)
    raises: RuntimeError
