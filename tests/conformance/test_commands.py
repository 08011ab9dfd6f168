"""The harness here is what a vendor would write: it reads the files with no torch, and does the sums itself."""

import json
import resource
import shutil
import subprocess
import sys

import numpy
import pytest
from click.testing import CliRunner
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from opsheet.cli import main
from opsheet.records import load_support
from opsheet.spec import load_catalogue

SPEC = """\
signature: halves(x, scale=2)
category: test
summary: Cut rows in two, and scale the second half.
reference: ops.py:halves
inputs:
  x: {shape: [B, D]}
outputs:
  out: {count: 2, shape: [B, D / 2]}
arguments:
  scale: {type: int, min: 1, max: 4}
constraints:
  - require: D % 2 == 0
dtypes: [int64, float16, float32, complex128]
platforms:
  - {products: Small chip, dtypes: [float32]}
examples: [{title: Nothing, code: pass}]
"""
CODE = """\
import torch

def halves(x, scale=2):
    assert x.ndim == 2 and x.shape[1] % 2 == 0 and 1 <= scale <= 4
    assert x.dtype in (torch.int64, torch.float16, torch.float32, torch.complex128)
    left, right = x.chunk(2, 1)
    return left, right * scale

def shake(x, limit=float("inf")):
    return x.add_(torch.rand_like(x)).clamp(max=limit)
"""


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments), "-j", "1"], catch_exceptions=False)


def back_end(x, scale):
    if x.ndim != 2 or x.shape[1] % 2 or not 1 <= scale <= 4:
        raise ValueError
    left, right = numpy.split(x, 2, axis=1)
    return [left, right * scale]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    root = tmp_path_factory.mktemp("exported")
    (root / "chip").mkdir()
    (root / "chip/halves.yaml").write_text(SPEC)
    (root / "chip/ops.py").write_text(CODE)
    result = run("export", root / "chip", "--out", root / "vectors", "--cases", 24)
    assert result.exit_code == 0, result.output
    return root


@pytest.fixture
def answer(exported, tmp_path):
    """Runs the harness on a back end, and gives the folder of its results."""

    def harness(function=back_end, skip=lambda case: False):
        source, target = exported / "vectors/chip/halves", tmp_path / "results/chip/halves"
        manifest, inputs = json.loads((source / "manifest.json").read_text()), load_file(source / "inputs.safetensors")
        answers, outputs = [], {}
        for case in (case for case in manifest["cases"] if not skip(case)):
            x, paired = inputs[case["inputs"]["x"]["key"]], case["dtype"] == "complex128"
            try:
                results = function(x.view("complex128")[..., 0] if paired else x, **case["arguments"])
            except ValueError:
                results = []
            answers.append({"id": case["id"], "refused": not results})
            for number, each in enumerate(results):
                each = numpy.stack([each.real, each.imag], -1) if paired else each
                outputs[f"{case['id']}.out{number}"] = numpy.ascontiguousarray(each)
        target.mkdir(parents=True, exist_ok=True)
        head = {"opsheet_vectors": 1, "export": manifest["export"], "hardware": "Board 1"}
        (target / "manifest.json").write_text(json.dumps(head | {"cases": answers}, indent=1))
        save_file(outputs, target / "outputs.safetensors")
        return tmp_path / "results"

    return harness


@pytest.fixture
def compare(exported, tmp_path):
    """Gives the findings, and the row of the support table that the record makes."""

    def compared(results, platform="Big chip"):
        library = shutil.copytree(exported / "chip", tmp_path / "chip", dirs_exist_ok=True)
        options = ["--platform", platform, "--record", library / "chip.json", "--format", "json"]
        result = run("compare", exported / "vectors", results, *options)
        findings = json.loads(result.stdout)["findings"]
        assert result.exit_code == bool(findings)
        (rows,) = load_support(load_catalogue([library])).rows.values()
        return findings, next((row for row in rows if row.run), None)

    return compared


def states(row):
    return {dtype: state for dtype, state in row.cells.items() if state != "untested"}


def test_the_vectors_cover_each_dtype_bound_and_claim(exported):
    cases = json.loads((exported / "vectors/chip/halves/manifest.json").read_text())["cases"]
    valid = [case for case in cases if not case.get("refused")]
    assert {case["dtype"] for case in valid} == {"int64", "float16", "float32", "complex128"}
    assert {1, 4} <= {case["arguments"]["scale"] for case in valid}
    broken = {case["breaks"] for case in cases if case.get("refused")}
    assert broken == {"x has the axes [B, D]", "scale >= 1", "scale <= 4", "D % 2 == 0"}


def test_the_same_seed_gives_the_same_bytes(exported, tmp_path):
    run("export", exported / "chip", "--out", tmp_path, "--cases", 24)
    for name in ("manifest.json", "inputs.safetensors", "outputs.safetensors"):
        assert (tmp_path / "chip/halves" / name).read_bytes() == (exported / "vectors/chip/halves" / name).read_bytes()


def test_a_right_back_end_becomes_a_fresh_record(answer, compare):
    findings, row = compare(answer())
    assert findings == []
    assert states(row) == dict.fromkeys(["int64", "float16", "float32", "complex128"], "works")
    assert (row.run.hardware, row.entry.subject) == ("Board 1", "harness")


def wrong_tail(x, scale):
    left, right = back_end(x, scale)
    right[-1, -1] += x.dtype == "float16"
    return left, right


def refusing(condition):
    return lambda x, scale: back_end(x, 0 if condition(x, scale) else scale)


@pytest.mark.parametrize(
    ("function", "kind", "words", "float16"),
    [
        (wrong_tail, "value", "`out1` differs", "fails"),
        (lambda x, scale: [each[None] for each in back_end(x, scale)], "shape", "must have the shape", "fails"),
        (lambda x, scale: back_end(x, scale)[:1], "shape", "lack the tensor", "fails"),
        (lambda x, scale: back_end(x, scale) * 2, "shape", "a tensor too many", "fails"),
        (lambda x, scale: [each + numpy.float32(0) for each in back_end(x, scale)], "dtype", "must be", "fails"),
        (lambda x, scale: back_end(x, min(scale, 4)), "accepts-invalid", "`scale <= 4`", "partial"),
        (refusing(lambda x, scale: x.shape[:1] == (1,)), "rejects-valid", "refused it", "partial"),
        (refusing(lambda x, scale: True), "rejects-valid", "refused it", "fails"),
    ],
)
def test_a_wrong_back_end_is_a_finding_and_never_works(answer, compare, function, kind, words, float16):
    results = answer(function)
    (finding,), row = compare(results)
    assert (finding["kind"], row.cells["float16"]) == (kind, float16)
    assert words in finding["message"]
    assert "works" not in row.cells.values()
    line = (results / "chip/halves/manifest.json").read_text().splitlines()[finding["line"] - 1]
    assert finding["message"][5:9] in line


def test_a_platform_is_held_to_the_dtypes_declared_for_it(answer, compare):
    results = answer(refusing(lambda x, scale: x.dtype == "float16"), skip=lambda case: case["dtype"] == "int64")
    findings, row = compare(results, "small chip")
    assert (findings, states(row)) == ([], {"float16": "fails", "float32": "works", "complex128": "works"})


def test_with_no_declaration_the_specs_dtypes_are_required(answer, compare):
    findings, _ = compare(answer(skip=lambda case: case["dtype"] == "int64"))
    assert [finding["kind"] for finding in findings] == ["unexercised"]


@pytest.mark.parametrize("skip", [lambda case: case.get("refused"), lambda case: case["id"] == "0003", lambda _: True])
def test_cases_that_were_left_out_do_not_pass(answer, compare, skip):
    (finding,), row = compare(answer(skip=skip), "Small chip")
    assert finding["kind"] == "unexercised"
    assert row is None or "works" not in row.cells.values()


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("manifest.json", b'"export": "', b'"export": "0', "answer the export"),
        ("manifest.json", b'vectors": 1', b'vectors": 2', "format 2"),
        ("manifest.json", b'"0001"', b'"0000"', "there twice"),
        ("manifest.json", b'"0001"', b'"first"', "no case `first`"),
        ("manifest.json", b"false", b"False", "not JSON"),
        ("outputs.safetensors", b"{", b"?", "not a safetensors file"),
    ],
)
def test_damaged_results_are_named_and_not_recorded(answer, compare, name, old, new, words):
    path = (results := answer()) / "chip/halves" / name
    path.write_bytes(path.read_bytes().replace(old, new))
    (finding,), row = compare(results)
    assert (finding["kind"], finding["path"], row) == ("invalid-results", str(path), None)
    assert words in finding["message"]


def test_vectors_are_not_their_own_results(exported, tmp_path):
    assert run("compare", exported / "vectors", exported / "vectors").exit_code == 2
    assert "found no results" in run("compare", exported / "vectors", tmp_path).stderr


def test_export_does_not_overwrite_results(exported, answer):
    before = (results := answer()).joinpath("chip/halves/manifest.json").read_text()
    assert "not an earlier export" in run("export", exported / "chip", "--out", results).stderr
    assert (results / "chip/halves/manifest.json").read_text() == before


def test_a_false_spec_gets_no_vectors(write_spec, tmp_path):
    spec = write_spec(SPEC.replace("max: 4", "max: 5"), CODE)
    assert run("export", spec, "--out", tmp_path / "out").exit_code == 1
    assert not (tmp_path / "out").exists()


def test_random_values_changed_inputs_and_a_modules_state(write_spec, tmp_path):
    ports = "inputs: {x: {shape: [2], mutated: true}}\noutputs: {out: {shape: [2]}}\n"
    write_spec(f"signature: shake(x, limit=inf)\nreference: ops.py:shake\narguments: {{limit: {{}}}}\n{ports}", CODE)
    sizes = "arguments: {in_features: {value: 2}, out_features: {value: 2}}\nenforced: false\n"
    ports = ports.replace(", mutated: true", "")
    library = write_spec(f"signature: dense(x)\nreference: torch.nn.Linear\n{sizes}{ports}", name="dense").parent
    (library / "op.yaml").write_text((library / "op.yaml").read_text() + "enforced: false\n")
    result = run("export", library, "--out", tmp_path / "out", "--cases", 40)
    assert result.exit_code == 0, result.output
    shake, dense = (json.loads((tmp_path / "out/lib" / n / "manifest.json").read_text()) for n in ("shake", "dense"))
    unlimited = next(case for case in shake["cases"] if case["arguments"] == {"limit": "inf"})
    assert (unlimited["random"], list(unlimited["outputs"])) == (True, ["out", "mutated.x"])
    case, folder = dense["cases"][0], tmp_path / "out/lib/dense"
    x, weight, bias = (
        read(folder / "inputs.safetensors", each) for each in (case["inputs"]["x"], *case["parameters"].values())
    )
    assert "random" not in case
    assert read(folder / "outputs.safetensors", case["outputs"]["out"]) == pytest.approx(weight @ x + bias, abs=1e-5)


def read(path, described):
    with safe_open(path, "numpy") as file:
        return file.get_tensor(described["key"])


def test_an_export_that_filled_the_disk_can_be_made_again(exported, tmp_path):
    arguments = ["export", exported / "chip", "--cases", "1", "-j", "1", "--out"]
    run(*arguments, tmp_path / "whole")
    smallest, *_, largest = sorted(file.stat().st_size for file in tmp_path.glob("whole/*/*/*"))
    assert smallest < largest
    cut = subprocess.run(
        [sys.executable, "-B", "-m", "opsheet", *arguments, tmp_path / "cut"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (largest - 1, largest - 1)),
        capture_output=True,
    )
    assert cut.returncode == 2 and b"manifest.json: cannot write the file" in cut.stderr
    assert run(*arguments, tmp_path / "cut").exit_code == 0
