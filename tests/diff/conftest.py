import pytest

from opsheet.diff import changes_between
from opsheet.spec import read_operator

HEAD = "category: test\nsummary: A test.\nreference: never.imported\nexamples: [{title: None, code: pass}]\n"
SPECS = {
    "chunk": """\
signature: chunk(x, chunks, dim=0)
inputs:
  x: {rank: {min: 1}}
outputs:
  out:
    count: chunks
    shape: replace(x.shape, dim, x.shape[dim] / chunks)
    memory: view
arguments:
  chunks: {type: int, min: 1, max: 32}
  dim: {type: int, min: 0, max: x.ndim - 1}
constraints:
  - require: x.shape[dim] % chunks == 0
dtypes: [floating, int64]
derivatives: 2
""",
    "pool": """\
signature: pool(x, size, stride=1, *, mode='floor', scale=1.0)
inputs:
  x: {shape: [N, C, L]}
let:
  span: L - size + 1
outputs:
  out: {shape: "[N, C, ceil(span / stride)]"}
  where: {shape: [N, C], dtype: int64}
arguments:
  size: {type: int, min: 1, max: L}
  stride: {type: int, min: 1}
  mode: {choices: [floor, ceil]}
  scale: {type: float, min: 0}
constraints:
  - {require: C % 8 == 0, code: E_ALIGN}
  - require: C <= 4096
""",
    "split": """\
signature: split(x, sizes)
inputs:
  x: {shape: [L]}
variants:
  - title: One size
    arguments: {sizes: {type: int, min: 1}}
    outputs: {out: {count: ceil(L / sizes), shape: "[min(sizes, L - i * sizes)]"}}
  - title: A list
    arguments: {sizes: {type: ints, min: 0}}
    constraints: [{require: sum(sizes) == L}]
    outputs: {out: {count: len(sizes), shape: "[sizes[i]]"}}
""",
    "take": """\
signature: take(tables, index, pad=1)
inputs:
  tables: {shape: [V, D], list: true}
  index: {shape: [N], dtype: [int32, int64], values: {min: 0, max: V - 1}}
outputs:
  out: {shape: "[N + sum(pad), D]"}
arguments:
  pad: {type: [int, ints], length: 2, min: 0}
parameters:
  gain: {shape: [D]}
platforms:
  - {products: [Chip], dtypes: [float16, float32]}
interfaces:
  - prototype: int take(void* tables, int64_t pad)
""",
}


def spec_text(name, *edits):
    text = SPECS[name]
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text + HEAD


@pytest.fixture
def text():
    return spec_text


@pytest.fixture
def changes(tmp_path):
    def between(old, new):
        operators = [read_operator(tmp_path / f"{name}.yaml", text) for name, text in (("old", old), ("new", new))]
        assert [findings for _, findings in operators] == [[], []]
        return changes_between(*(operator for operator, _ in operators))

    return between
