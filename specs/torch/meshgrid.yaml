signature: torch.meshgrid(*tensors, indexing=None)
category: reshaping
summary: Turn one vector of coordinates for each axis into full coordinate grids.
description: |
  With `indexing='ij'`, vector $k$ runs along axis $k$ of every grid. With `'xy'`, the first two axes change places, as
  suits plotting. Leaving it out means `'ij'` with a warning, where NumPy's default is `'xy'`.

  The vectors may also be passed as one list. The grids are stretched views of the vectors, so clone one
  before writing to it. Dtypes are not promoted, and have to match.
reference: torch.meshgrid

inputs:
  tensors: {rank: {max: 1}, empty: true, description: The coordinates. A tensor without axes counts as one of them.}
outputs:
  out:
    count: len(tensors)
    shape: "[lengths[1], lengths[0], *lengths[2:]] if swapped else lengths"
    memory: view
    description: One grid for each vector.
arguments:
  indexing: {type: str, choices: [ij, xy], description: Matrix order or plotting order.}
let:
  lengths: "[prod(t.shape) for t in tensors]"
  swapped: indexing == 'xy' and len(tensors) >= 2
dtypes: [all]
derivatives: 2
laws:
  - holds: out[0].movedim(1 if swapped else 0, -1) - tensors[0] == 0
    when: 0 not in lengths and len(tensors) <= 64  # torch does no arithmetic on more axes.
    description: The first grid repeats the first vector along every other axis.

examples:
  - title: Pixel coordinates
    inputs: {xs: [W], ys: [H]}
    program: x, y = meshgrid(xs, ys, indexing='xy')
    output: [[H, W], [H, W]]
  - title: The two orders
    code: |
      a, b = torch.tensor([1, 2]), torch.tensor([7, 8, 9])
      print([grid.tolist() for grid in torch.meshgrid(a, b, indexing="ij")])
      print([grid.tolist() for grid in torch.meshgrid([a, b], indexing="xy")])
    prints: |
      [[[1, 1, 1], [2, 2, 2]], [[7, 8, 9], [7, 8, 9]]]
      [[[1, 2], [1, 2], [1, 2]], [[7, 7], [8, 8], [9, 9]]]
  - title: Dtypes do not mix
    code: torch.meshgrid(torch.arange(2), torch.ones(2), indexing="ij")
    raises: RuntimeError
