"""What pages say, and that each fact stands as its evidence does."""

import datetime
import json
import shutil

import pytest

from opsheet.evidence import FormEvidence
from opsheet.records import claims_digest
from opsheet.spec import load_operator


@pytest.mark.parametrize(
    ("page", "fact"),
    [
        ("net/chunk", "Category: shape · Identity: chunk@1"),
        (
            "net/chunk",
            "Shape verified x -> out* len(out) == chunks out_i[dim] == x[dim] / chunks for every i; all other",
        ),
        ("net/chunk", "chunks (positional) int required chunks >= 1 verified"),
        ("net/chunk", "dim (keyword only) int 1 verified"),
        ("net/chunk", "C1 verified x.shape[dim] % chunks == 0 The axis divides with no remainder."),
        ("net/chunk", "Else E_CONSTRAINT. Accepted: chunk("),
        ("net/chunk", "Input [B, 4] → output [B, 12]"),
        ("net/chunk", "2 n2 chunk x=[2*B, 6] out0=[B, 6], out1=[B, 6]"),
        ("net/chunk", "Parameters: 30"),
        ("net/chunk", "does not hold: 9 % 2 == 0. Resolved from the rules, and not run. declared"),
        ("net/chunk", "torch.cat(out, dim) == x verified on 100 cases"),
        ("net/chunk", "std: chunk(input=[9], chunks=2) returns out0=[5], out1=[4]"),
        ("net/chunk", "declared Prose is the author’s own"),
        ("net/linear", "out_features >= 1 declared"),
        ("net/linear", "bias [out_features] verified if bias"),
        ("net/halve", "Shape verified, with exceptions"),
        ("net/halve", "returned [2] verified Counterexample: halve(x=[3])"),
        ("net/aclnnSplitTensor", "executor aclOpExecutor** output The planned computation."),
        ("net/aclnnSplitTensor", "self.ndim <= 8 declared"),
        ("net/aclnnSplitTensor", "bfloat16 untested float32 FLOAT declared only"),
        ("std/conv1d", "where span = dilation * (K - 1) + 1"),
        ("std/gather", "every value <= input.shape[dim] - 1 declared"),
        ("std/nonzero", "No gradient flows to input. verified"),
        ("std/sum", "One axis Applies if dim is not None"),
        ("std/sum", "tensor([3., 3.])"),
    ],
)
def test_the_page_states(whole, page, fact):
    assert fact in whole.text(page)


def test_a_gradient_that_is_sometimes_missing_is_not_called_absent(project):
    seen = project.evidence["std/nonzero"].forms[0]
    seen.patchy_derivatives = {"input": 1}
    project.render("std/nonzero")
    text = project.text("std/nonzero")
    assert "The first derivative for input is missing on some calls." in text
    assert "No gradient" not in text


def test_nothing_is_verified_without_evidence(project):
    evidence = project.evidence["net/chunk"]
    evidence.forms, evidence.picture, evidence.comparisons = [FormEvidence()], None, []
    for example in evidence.examples:
        example.bindings = []
    project.render("net/chunk")
    text = project.text("net/chunk").partition("## Evidence")[0]
    assert "verified" not in text
    assert "always shares storage with an input. declared" in text


def test_a_limit_that_was_not_probed_is_declared(project):
    del project.evidence["net/chunk"].forms[0].claims["chunks:bound:max"]
    project.render("net/chunk")
    assert "chunks >= 1 verifiedchunks <= 32 declared" in project.text("net/chunk")


def test_a_missing_device_and_the_worst_errors_are_shown(project):
    project.evidence["net/concat"].device_missing = True
    project.evidence["net/chunk"].forms[0].value_errors = {"float16": 0.0019531}
    project.render("net/chunk", "net/concat")
    assert "only the reference ran" in project.text("net/concat")
    assert "float16 0.002 not compared" in project.text("net/chunk")


def record(project, name, platform, **entry):
    claims = claims_digest(load_operator(project.specs / f"{name}.yaml"))
    operators = {f"{name}@1": {"claims": claims, "subject": "reference", "cases": 7, **entry}}
    run = {"date": str(datetime.date(2027, 1, 2)), "hardware": "Chip <9>", "torch": "2.1", "operators": operators}
    (project.specs / "records").mkdir()
    (project.specs / "records/one.json").write_text(
        json.dumps({"opsheet_record": 1, "platform": platform, "runs": [run]})
    )


def test_a_recorded_run_is_shown_until_it_is_stale(project):
    record(project, "net/chunk", "lab", works=["bool"], fails=["uint8"])
    project.render("net/chunk")
    assert "bool works uint8 fails int8 untested" in project.text("net/chunk")
    assert "verified 7 cases of the reference on Chip <9>, torch 2.1, 2027-01-02" in project.text("net/chunk")
    assert "works fails untested" in project.text("platforms")
    project.edit("net/chunk", "max: 32", "max: 31")
    project.render("net/chunk")
    assert "bool stale uint8 stale" in project.text("net/chunk")
    assert "stale stale untested" in project.text("platforms")


def test_a_record_that_contradicts_the_spec_costs_the_page(project):
    record(project, "net/aclnnSplitTensor", "Atlas training products", fails=["bool"])
    site = project.render("net/aclnnSplitTensor")
    assert ([finding.kind for finding in site.findings], site.sheets) == (["platform"], [])


def test_a_page_says_what_changed_since_the_last_version(project):
    shutil.copy(project.specs / "net/chunk.yaml", project.specs / "net/old.yaml")
    project.edit("net/chunk", "version: 1", "version: 2")
    project.edit("net/chunk", "max: 32", "max: 16")
    project.render("net/chunk", "net/old")
    assert "This is an earlier version. The newest is [chunk@2](chunk.md)" in project.text("net/chunk@1")
    assert "chunks=17" in project.text("net/chunk").partition("## Versions")[2]
