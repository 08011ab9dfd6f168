"""True specs pass, and each fault in `faults.yaml` is found where it is."""

import re
import shutil
from pathlib import Path

import pytest
import torch
import yaml

from opsheet.pipeline import verify_specs
from opsheet.report import as_text
from opsheet.verify.job import Settings

FAULTS = yaml.safe_load((Path(__file__).parent.parent / "faults.yaml").read_text())


def broken_copy(true_specs, folder, fault):
    library, name = fault["spec"].split("/")
    path = Path(shutil.copytree(true_specs / library, folder / library)) / f"{name}.yaml"
    edited = path.with_name(fault.get("file", path.name))
    old = rf"\b{fault['old']}\b" if fault["old"].isidentifier() else re.escape(fault["old"])
    edited.write_text(re.sub(old, fault["new"], edited.read_text()))
    return path


def test_true_specs_pass_alike_with_any_number_of_workers(true_specs):
    one, two = (verify_specs([true_specs], Settings(cases=200, seed=5, jobs=jobs)) for jobs in (1, 2))
    assert not one.findings
    assert [each.evidence for each in one.outcomes] == [each.evidence for each in two.outcomes]


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: f"{fault['spec']}: {fault['why']}")
def test_a_fault_is_found(true_specs, tmp_path, fault):
    path = broken_copy(true_specs, tmp_path, fault)
    only = "examples" if fault["kinds"] == ["example"] else None
    timeout = 1 if fault["kinds"] == ["timeout"] else 10
    findings = verify_specs([path], Settings(only=only, timeout=timeout, seed=3)).findings
    lines = path.read_text().splitlines()
    hits = [each for each in findings if each.kind in fault["kinds"]]
    assert any(fault.get("at", "") in lines[each.place.line - 1] for each in hits), findings
    assert len({each.kind for each in findings}) <= 3


def test_a_finding_as_the_user_reads_it(true_specs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = broken_copy(true_specs, Path(), FAULTS[0])
    assert as_text(verify_specs([path], Settings()).findings).splitlines() == [
        "torch/chunk.yaml:11:12: shape: the spec says 2 outputs, torch.chunk returned 1",
        "  11 |     count: chunks",
        "     |            ^^^^^^",
        "  smallest case: torch.chunk(torch.randn(1), 2, 0)",
        "  rerun: opsheet verify torch/chunk.yaml --seed 0",
    ]


@pytest.mark.parametrize(
    ("why", "line"),
    [
        ("padding above half", "require: padding"),
        ("dim = rank + 1", "dim:"),
        ("the limit is 32", "chunks:"),
        ("output channels must divide", "require: C_out"),
    ],
)
def test_a_refused_call_blames_its_claim_and_can_be_reproduced(true_specs, tmp_path, why, line, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    path = broken_copy(true_specs, tmp_path, next(fault for fault in FAULTS if fault["why"].startswith(why)))
    [finding] = verify_specs([path], Settings()).findings
    assert line in path.read_text().splitlines()[finding.place.line - 1]
    with pytest.raises((RuntimeError, IndexError, ValueError)) as error:
        exec(finding.reproduce, {"torch": torch})
    assert str(error.value)[:20] in finding.message
