signature: torch.einsum(equation, *operands)
category: linear algebra
summary: Multiply tensors and sum over axes, as an equation of letters says.
reference: torch.einsum
description: |
  Each operand has a term with one letter for each axis, and `...` stands for any axes left over. Letters that the
  result lacks are summed over, and so is a `...` that it lacks. Without `->` the result is `...` and then the letters
  that occur once, in *alphabetical* order with capitals first, so `'ji'` is a transpose. Between operands an extent of
  1 is stretched; within one operand a repeated letter takes a diagonal, and its extents must be equal.

  The rules here cover this form. torch also takes the operands in one list, or with lists of numbers for terms.

inputs:
  operands: {empty: true, description: One tensor for each term.}
outputs:
  out:
    shape: "extents[:result_start] + (batch if '...' in result else []) + extents[result_start:]"
arguments:
  equation: {type: str, description: "Terms separated by commas, then perhaps `->` and the result's term."}
let:
  sides: split(equation, '->')
  terms: split(sides[0], ',')
  result: sides[1] if len(sides) > 1 else '...'
  # For each operand: its letters, how many stand before `...`, and the extents that `...` and the letters cover.
  letters: "[[c for c in term if c not in ' .'] for term in terms]"
  starts: "[len([c for c in split(term, '...')[0] if c != ' ']) for term in terms]"
  runs: "[x.shape[at:at + x.ndim - len(own)] for x, own, at in zip(operands, letters, starts)]"
  labelled: >-
    [zip(own, x.shape[:at] + x.shape[at + len(run):]) for x, own, at, run in zip(operands, letters, starts, runs)]
  pairs: "[pair for own in labelled for pair in own]"
  used: "[c for own in letters for c in own]"
  batch: broadcast(runs)
  kept: >-
    [c for c in result if c not in ' .'] if len(sides) > 1
    else sorted([c for c in used if sum(1 for d in used if d == c) == 1])
  extents: "[broadcast([[n] for d, n in pairs if d == c])[0] for c in kept]"
  result_start: len([c for c in split(result, '...')[0] if c != ' '])
constraints:
  - require: >-
      len(sides) <= 2 and all(
      len(split(term, '...')) <= 2
      and all(c == ' ' or 'a' <= c <= 'z' or 'A' <= c <= 'Z' for part in split(term, '...') for c in part)
      for term in terms + [result])
    code: E_ARGUMENT
    description: A term holds letters, spaces and at most one `...`, and there is at most one arrow.
  - require: distinct(kept) and all(c in used for c in kept)
    code: E_ARGUMENT
    description: Each letter of the result comes from an operand, and stands there once.
  - require: len(terms) == len(operands)
    description: There is one term for each operand.
  - require: >-
      all(x.ndim >= len(own) if '...' in term else x.ndim == len(own)
      for x, own, term in zip(operands, letters, terms))
    code: E_SHAPE
    description: A term accounts for every axis of its operand.
  - require: all(m == n for own in labelled for c, m in own for d, n in own if c == d)
    code: E_SHAPE
    description: A letter repeated within an operand has one extent.
  - require: all(m == n or m == 1 or n == 1 for c, m in pairs for d, n in pairs if c == d)
    code: E_SHAPE
    description: Between operands, a letter's extents are equal or 1.
  - require: all(broadcastable(a, b) for a in runs for b in runs)
    code: E_SHAPE
    description: The axes under `...` broadcast.
sample:
  equation:
    [
      "ij,jk->ik", "bij,bjk->bik", "bhqd,bhkd->bhqk", "...ij,...jk->...ik", "i,i", "i,j->ij", "ij,j", "ij,ij->",
      "ii", "ii->i", "...ii->...i", "ji", "aB", "ij->", "i...->...", "...i->i", "i...j->j...i", "b...,b...->b",
      "k...,jk", "i,ij,j", "bn,anm,bm->ba", " i j , j -> i ", ",i->i", "i->...i",
      "i->ii", "i->j", "i1", "i..", "...i...", "i->i->i",
    ]
dtypes: [int64, floating, complex]
derivatives: 2
laws:
  - holds: out == (operands[0].unsqueeze(-1) * operands[1].unsqueeze(-3)).sum(-2)
    when: equation in ['ij,jk->ik', 'bij,bjk->bik', '...ij,...jk->...ik']
  - holds: out == operands[0].diagonal(0, -2, -1)
    when: equation in ['ii->i', '...ii->...i']
  - holds: out == operands[0].T
    when: equation in ['ji', 'aB']
  - holds: reference(equation, 2 * operands[0], *operands[1:]) == 2 * out
    description: It is linear in an operand.

examples:
  - title: Attention scores
    inputs: {q: [B, H, T, D], k: [B, H, S, D]}
    program: einsum('bhqd,bhkd->bhqk', q, k)
    output: [B, H, T, S]
  - title: Any batch axes, and an implicit result
    inputs: {x: [B, T, D], w: [E, D]}
    program: einsum('...d,ed', x, w)
    output: [B, T, E]
  - title: Trace, diagonal and transpose
    code: |
      m = torch.tensor([[1, 2], [3, 4]])
      print(torch.einsum("ii", m), torch.einsum("ii->i", m), torch.einsum("ji", m).tolist())
    prints: tensor(5) tensor([1, 4]) [[1, 3], [2, 4]]
  - title: Narrow integers run, but the equation decides their result's dtype
    description: That is why they are not among the listed dtypes.
    code: |
      v = torch.tensor([1, 2], dtype=torch.int32)
      print(torch.einsum("i->", v).dtype, torch.einsum("i,i->", v, v).dtype)
    prints: torch.int64 torch.int32
  - title: The two other ways to call it
    code: |
      m = torch.tensor([[1, 2], [3, 4]])
      print(torch.einsum("ij->j", [m]), torch.einsum(m, [0, 1], [1]))
    prints: tensor([4, 6]) tensor([4, 6])
