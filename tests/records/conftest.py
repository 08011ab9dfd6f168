import pytest

from opsheet.evidence import Evidence, FormEvidence
from opsheet.rules.dtypes import DTYPES
from opsheet.spec import load_operator
from opsheet.verify.job import Outcome

SPEC = """\
signature: NAME(x, times=2)
category: shape
summary: Repeat the last axis.
reference: torch.tile
inputs:
  x: {shape: [B, D], description: The rows.}
outputs:
  out: {shape: [B, D * times]}
arguments:
  times: {type: int, min: 1, max: 8}
constraints:
  - {require: D % 2 == 0, description: Even rows.}
laws:
  - holds: out[:, :D] == x
examples:
  - {title: Twice, code: print(1)}
"""


@pytest.fixture
def library(tmp_path):
    folder = tmp_path / "project" / "specs" / "ops"
    folder.mkdir(parents=True)
    for name in ("tile", "twice"):
        (folder / f"{name}.yaml").write_text(SPEC.replace("NAME", name))
    return folder


@pytest.fixture
def edit(library):
    def change(old, new, name="tile"):
        path = library / f"{name}.yaml"
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))

    return change


@pytest.fixture
def outcome(library):
    """What a sweep might report, so that these tests need no torch."""

    def make(name="tile", findings=(), states=None, **fields):
        operator = load_operator(library / f"{name}.yaml")
        measured = dict.fromkeys(DTYPES, "no") | (states or {"float32": "works", "float16": "works", "int8": "partial"})
        fields = {"forms": [FormEvidence(cases=50, dtypes=measured)], "torch": "2.9.0", "hardware": "Chip 9"} | fields
        return Outcome(operator, Evidence(digest=operator.digest, **fields), list(findings))

    return make
