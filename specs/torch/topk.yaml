extends: _one_axis.yaml
signature: torch.topk(input, k, dim=-1, largest=True, sorted=True)
category: sorting
summary: Find the k largest or smallest elements along an axis.
reference: torch.topk
description: |
  `k` is never clipped: asking for more than the axis holds is an error. NaN counts as the largest value.

outputs:
  values: {shape: kept, memory: copy, description: The chosen elements.}
  indices: {shape: kept, dtype: int64, description: Their positions along `dim`.}
arguments:
  k: {type: int, min: 0, max: "input.shape[dim] if input.ndim else 1", description: How many to keep.}
  largest: {type: bool, description: "If false, keep the smallest."}
  sorted: {type: bool, description: Promise that the most extreme comes first.}
let:
  kept: replace(input.shape, dim, k) if input.ndim else []
dtypes: [integer, floating]
derivatives: 2
laws:
  - holds: values == input.gather(dim, indices)
  - holds: values == input.sort(dim, descending=largest).values.narrow(dim, 0, k)
    when: sorted and input.ndim > 0
related:
  - operator: kthvalue
    example: {input: [2, 5], k: 3}
    expect: differ
    description: "`kthvalue` returns one element, and counts from the smallest."

examples:
  - title: The best five classes
    inputs: {x: [B, 1000]}
    program: scores, classes = topk(5)
    output: [[B, 5], [B, 5]]
  - title: NaN comes out on top
    code: print(*torch.topk(torch.tensor([3.0, torch.nan, 7.0]), 2))
    prints: tensor([nan, 7.]) tensor([1, 2])
  - title: More than there are
    inputs: {x: [B, 3]}
    program: scores, classes = topk(5)
    raises: E_ARGUMENT
