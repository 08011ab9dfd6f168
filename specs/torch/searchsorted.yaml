signature: torch.searchsorted(sorted_sequence, input, *, out_int32=False, right=False, side=None, sorter=None)
category: sorting
summary: Find where values would go in a sorted sequence.
reference: torch.searchsorted
description: |
  Each result counts the entries that are below the value, or, from the right, not above it. It can therefore equal the
  sequence's length, which is no valid index. Nothing checks that the sequence is sorted.

inputs:
  sorted_sequence:
    shape: [..., N]
    empty: true
    prepare: >-
      sorted_sequence.sort().values if sorter is None or sorter.shape != sorted_sequence.shape
      else sorted_sequence.sort().values.gather(-1, sorter.argsort(stable=True).argsort())
    description: Ascending along the last axis, as it stands or in the order of `sorter`.
  input: {dtype: any, empty: true, description: The values to place.}
  sorter:
    shape: [..., N]
    dtype: [int64]
    empty: true
    values: {min: 0, max: N - 1}
    prepare: sorter.argsort(stable=True)
    description: The indices that sort `sorted_sequence`.
outputs:
  out: {shape: input.shape, dtype: int32 if out_int32 else int64, memory: copy}
arguments:
  out_int32: {type: bool, description: Return `int32` positions.}
  right: {type: bool, description: Place a value after its equals.}
  side: {choices: [left, right], description: Another way to say `right`.}
constraints:
  - &sides
    require: not (right and side == 'left')
    description: "`side='right'` overrides `right=False`, but the opposite clash is an error."
  - require: >-
      input.dtype not in complex and promote(sorted_sequence, input) in integer + floating
      or prod(input.shape) == 0
    code: E_DTYPE
    description: The two are compared as integers or floats.
  - require: >-
      sorted_sequence.ndim == 1
      or (input.ndim == sorted_sequence.ndim and input.shape[:-1] == sorted_sequence.shape[:-1])
    code: E_SHAPE
    description: One sequence serves any input. A batch of them needs the same leading axes, with no broadcasting.
derivatives: 0
variants:
  - title: A tensor of values
    laws:
      - holds: out == (sorted_sequence.unsqueeze(-2) < input.unsqueeze(-1)).sum(-1)
        when: input.ndim > 0 and not right and side != 'right'
      - holds: out == (sorted_sequence.unsqueeze(-2) <= input.unsqueeze(-1)).sum(-1)
        when: input.ndim > 0 and (right or side == 'right')
  - title: One number
    signature: torch.searchsorted(sorted_sequence, self, *, out_int32=False, right=False, side=None, sorter=None)
    inputs:
      sorted_sequence: {shape: [N]}
      sorter: {shape: [N]}
    outputs: {out: {shape: []}}
    arguments:
      self: {type: [int, float, bool], description: The value to place.}
    constraints:
      - *sides
      - {require: "promote(sorted_sequence, self) != bool", code: E_DTYPE}
    dtypes: [bool, integer, floating]
    laws:
      - holds: out == (sorted_sequence <= self if right or side == 'right' else sorted_sequence < self).sum()

examples:
  - title: Sample from a distribution for each ray
    inputs: {cdf: [R, N], u: [R, S]}
    program: searchsorted(cdf, u, right=True)
    output: [R, S]
  - title: Either side of a tie, and past the end
    code: |
      edges, x = torch.tensor([1, 3, 3, 5]), torch.tensor([3, 9])
      print(torch.searchsorted(edges, x), torch.searchsorted(edges, x, right=True))
    prints: tensor([1, 4]) tensor([3, 4])
  - title: The second parameter is not called values
    description: That is its name in the docstring. The keyword is `input`, or `self` for a number.
    code: torch.searchsorted(torch.tensor([1, 3]), values=torch.tensor([2]))
    raises: TypeError
  - title: Unsorted input passes in silence
    code: print(torch.searchsorted(torch.tensor([5, 3, 1]), 2))
    prints: tensor(0)
