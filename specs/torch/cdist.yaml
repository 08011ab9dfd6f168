signature: torch.cdist(x1, x2, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary')
category: linear algebra
summary: Measure the distance from every point of one set to every point of another.
reference: torch.cdist
description: |
  $d_{ij} = \lVert a_i - b_j \rVert_p$, and `p=0` counts the coordinates that differ. For `p=2` and more than 25 points
  in either set, the default switches to a matrix product, which loses the distance between close points that lie far
  from the origin.

inputs:
  x1: {shape: "[*batch1, P, M]", empty: true, description: "`P` points as rows."}
  x2: {shape: "[*batch2, R, M]", empty: true, description: "`R` points as rows."}
outputs:
  out: {shape: "[*broadcast(batch1, batch2), P, R]", memory: copy}
arguments:
  p: {type: float, min: 0, description: The order of the norm.}
  compute_mode:
    choices: [use_mm_for_euclid_dist_if_necessary, use_mm_for_euclid_dist, donot_use_mm_for_euclid_dist]
    description: Whether `p=2` goes through a matrix product.
constraints:
  - {require: "broadcastable(batch1, batch2)", code: E_SHAPE, description: The batch axes broadcast.}
sample:
  p: [0.0, 1.0, 2.0, .inf]
dtypes: [float32, float64]
derivatives: 1
laws:
  - holds: out == torch.linalg.vector_norm(x1.unsqueeze(-2) - x2.unsqueeze(-3), p, dim=-1)
    when: M > 0 and (p == 0 or p >= 0.5)

examples:
  - title: Points against shared centres
    inputs: {points: [B, N, D], centres: [K, D]}
    program: cdist(points, centres)
    output: [B, N, K]
  - title: Three norms
    code: |
      a, b = torch.zeros(1, 2), torch.tensor([[3.0, 4.0]])
      print([torch.cdist(a, b, p).item() for p in (0, 1, 2)])
    prints: "[2.0, 7.0, 5.0]"
  - title: A 26th point spoils the others
    code: |
      a, b = torch.full((26, 1), 2.0**20), torch.tensor([[2.0**20 + 1]])
      print([torch.cdist(a[:n], b)[0].item() == 1 for n in (25, 26)])
    prints: "[True, False]"
