"""Code that misbehaves costs one finding, and stale evidence never survives."""

import os
from pathlib import Path

import pytest

from opsheet.pipeline import verify_specs
from opsheet.verify.job import Settings

SPEC = "signature: op(x)\nreference: ops.py:op\ninputs: {x: {}}\noutputs: {out: {shape: x.shape}}\n"
GOOD = "signature: good(input)\nreference: torch.neg\ninputs: {input: {}}\noutputs: {out: {shape: input.shape}}\n"
QUICK = Settings(cases=60, timeout=1, jobs=1)


@pytest.mark.parametrize(
    ("misdeed", "kind"),
    [("os._exit(0)", "crash"), ("os.abort()", "crash"), ("sys.exit(1)", "crash"), ("time.sleep(99)", "timeout")],
)
def test_a_fatal_call_ends_one_operator_and_names_its_case(write_spec, misdeed, kind, capfd):
    code = f"""
    import os, sys, time
    def op(x):
        print('noise'); os.write(2, b'noise')
        if x.ndim == 2: {misdeed}
        return x
    """
    path = write_spec(SPEC, code, name="bad")
    write_spec(GOOD, name="good")
    bad, good = verify_specs([path.parent], QUICK).outcomes
    assert [(each.kind, len(each.case["inputs"]["x"])) for each in bad.findings] == [(kind, 2)]
    assert (good.findings, good.evidence.forms[0].cases) == ([], 60)
    assert "noise" not in "".join(capfd.readouterr())


@pytest.mark.parametrize("reference", ["torch.ops.aten.neg.default", "torch.Tensor.neg", "operator.neg"])
def test_a_dotted_path_may_go_through_modules_and_attributes(verify_spec, reference):
    assert not verify_spec(SPEC.replace("ops.py:op", reference).replace("(x)", "(x, /)"), cases=30).findings


def test_a_known_crash_lets_the_sweep_go_on(verify_spec):
    code = "import os\ndef op(x): return os.abort() if x.ndim == 2 else x"
    outcome = verify_spec(SPEC + "known: [{kind: crash, when: x.ndim == 2, reason: Reported.}]\n", code)
    assert (outcome.findings, len(outcome.evidence.known[0].call.inputs["x"])) == ([], 2)
    assert outcome.evidence.forms[0].cases > 150


@pytest.mark.parametrize(
    ("code", "kind", "cause"),
    [
        ("def opp(x): ...", "invalid-spec", "did you mean `opp`"),
        ("import missing_module", "invalid-spec", "ops.py:2"),
        ("def op(", "invalid-spec", "SyntaxError"),
        ("import os; os._exit(3)", "crash", "importing `ops.py:op` ended its process (exit status 3)"),
    ],
)
def test_code_that_cannot_be_imported_is_one_finding(verify_spec, code, kind, cause):
    [finding] = verify_spec(SPEC, code).findings
    assert (finding.kind, finding.place.line) == (kind, 2)
    assert cause in finding.message


@pytest.mark.parametrize(
    ("example", "kind", "cause"),
    [
        ("code: 'torch.zeros(10**11)'", "example", "allocate"),
        ("code: 'exit()'", "crash", "called exit"),
        ("code: 'while True: print(1)'", "example", "limit"),
        ("code: 'while True: pass'", "timeout", "within 1 s"),
        ("program: good(), inputs: {x: [100000, 100000, B]}", "example", "limit"),
    ],
)
def test_a_runaway_example_is_one_finding(verify_spec, example, kind, cause):
    [finding] = verify_spec(GOOD + f"examples: [{{title: T, {example}}}]\n", only="examples", timeout=1).findings
    assert finding.kind == kind
    assert cause in finding.message


def test_an_example_leaves_no_setting_behind(verify_spec):
    first = "torch.set_default_dtype(torch.float64); torch.set_printoptions(precision=1); torch.set_grad_enabled(False)"
    second = "print(torch.ones(1, requires_grad=True) / 3)"
    outcome = verify_spec(GOOD + f"examples: [{{title: A, code: '{first}'}}, {{title: B, code: '{second}'}}]\n")
    assert outcome.evidence.examples[1].printed == "tensor([0.3333], grad_fn=<DivBackward0>)"


def reverified(path):
    [outcome] = verify_specs([path], QUICK, reuse=True).outcomes
    return not outcome.reused, [finding.kind for finding in outcome.findings]


@pytest.mark.parametrize(
    ("use", "file"),
    [("from helper import AXES", "helper.py"), ("exec(open(__file__ + '.txt').read())", "ops.py.txt")],
)
def test_evidence_is_reused_until_a_file_that_ran_changes(write_spec, use, file):
    path = write_spec(SPEC, f"{use}\ndef op(x): return x.reshape(*x.shape, *[1] * AXES) if AXES else x")
    helper = path.with_name(file)
    helper.write_text("AXES = 0\n")
    assert [reverified(path), reverified(path)] == [(True, []), (False, [])]
    before = helper.stat()
    helper.write_text("AXES = 1\n")
    os.utime(helper, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert reverified(path) == (True, ["shape"])


def test_a_changed_sibling_or_a_damaged_entry_is_verified_again(write_spec):
    sibling = write_spec(GOOD, name="good")
    path = write_spec(SPEC + "examples: [{title: T, inputs: {x: [2]}, program: op(good())}]\n", "def op(x): return x")
    assert [reverified(path), reverified(path)] == [(True, []), (False, [])]
    sibling.write_text(sibling.read_text() + "description: New.\n")
    assert reverified(path) == (True, [])
    for entry in Path(os.environ["OPSHEET_CACHE"]).glob("evidence/[0-9a-f]*"):
        entry.write_bytes(entry.read_bytes().replace(b'"cases":60', b'"cases":61'))
    assert reverified(path) == (True, [])
