"""The model kernel, with one fault at a time put into it."""

import shutil
from pathlib import Path

import pytest

from opsheet.findings import CannotRun
from opsheet.pipeline import verify_specs
from opsheet.records import record_run
from opsheet.verify.job import Settings

KERNELS = Path(__file__).parents[2] / "specs" / "kernels"
RESULT = "    return (rows * _inverse_rms(rows, eps) * weight).to(x.dtype)"
# No machine has so many.
MISSING = "cuda:99"
# As after an index assert on a device, the call raises and so does later work: all of torch's, or the kernel's alone.
POISON = """\
class Dead(torch.overrides.TorchFunctionMode):
    def __torch_function__(self, *_, **__):
        raise RuntimeError("an earlier fault")

def rms_norm(x, weight, eps=1e-6, faults=[]):
    if faults:
        raise RuntimeError("an earlier fault")
    if {condition}:
        faults.append(Dead().__enter__() if {everywhere} else 1)
        raise RuntimeError("device-side assert")
"""


@pytest.fixture
def verify_kernel(tmp_path):
    def verify(code=("", ""), spec=("", ""), **settings):
        """The laws and the code examples are left out: they would find some of the faults by themselves."""
        folder = shutil.copytree(KERNELS, tmp_path / "kernels", dirs_exist_ok=True)
        text = (folder / "rms_norm.yaml").read_text()
        text = text[: text.index("laws:")] + "examples: [{title: Nothing, code: pass}]\n"
        for name, source, (old, new) in (
            ("rms_norm.yaml", text, spec),
            ("fused.py", (folder / "fused.py").read_text(), code),
        ):
            assert old in source
            (folder / name).write_text(source.replace(old, new, 1))
        (outcome,) = verify_specs([folder], Settings(cases=150, jobs=1, **settings)).outcomes
        return outcome

    return verify


def test_the_kernel_as_it_ships_passes_with_its_errors_measured():
    (outcome,) = verify_specs([KERNELS], Settings(cases=150, jobs=1)).outcomes
    assert (outcome.findings, outcome.evidence.subject) == ([], "implementation")
    (form,) = outcome.evidence.forms
    assert set(form.value_errors) == set(form.gradient_errors) == {"float16", "bfloat16", "float32", "float64"}
    assert form.value_errors["float64"] < 1e-12 < form.value_errors["float32"] < 1e-4
    assert form.claims["C1"].raised.keys() == {"ValueError"}  # The reference has no such limit.


def test_a_wrong_tail_element(verify_kernel):
    lines = "out = rows * _inverse_rms(rows, eps) * weight", "out[..., -1] *= x.shape[-1] % 64 != 8 or x.shape[-1] < 64"
    (finding,) = verify_kernel(
        (RESULT, f"    {lines[0]}\n    {lines[1]}\n    return out.to(x.dtype)"), ("derivatives: 2", "")
    ).findings
    (width,) = finding.case["inputs"]["weight"]
    assert (finding.kind, width % 64, width > 64) == ("value", 8, True)
    assert finding.message.endswith(f"at [{width - 1}]")


@pytest.mark.parametrize("claim", ["derivatives: 2", ""], ids=["stated", "not stated"])
@pytest.mark.parametrize(
    "fault",
    [(" - normal * (weighted * normal).mean(-1, keepdim=True)", ""), (".sum(0)", ".mean(0)")],
    ids=["x", "weight"],
)
def test_a_wrong_gradient(verify_kernel, fault, claim):
    assert {finding.kind for finding in verify_kernel(fault, ("derivatives: 2", claim)).findings} == {"derivative"}


def test_a_gradient_that_is_wrong_only_in_half_precision(verify_kernel):
    (finding,) = verify_kernel(
        ("grad_x.to(x.dtype)", "grad_x.to(x.dtype) * (1 + (x.dtype == torch.bfloat16))")
    ).findings
    assert (finding.kind, finding.case["dtypes"]["compute"]) == ("derivative", "bfloat16")


def test_a_half_precision_overflow(verify_kernel):
    narrow = "    return (rows * _inverse_rms(rows, eps) * weight * (x * x).isfinite().all(-1, True)).to(x.dtype)"
    (finding,) = verify_kernel((RESULT, narrow)).findings
    assert (finding.kind, finding.case["dtypes"]["compute"]) == ("value", "float16")
    assert "overflows" in finding.message


def test_a_stated_tolerance_decides(verify_kernel):
    rough = (RESULT, RESULT + " * (1.001 if x.dtype == torch.float32 else 1)")
    assert [finding.kind for finding in verify_kernel(rough).findings] == ["value"]
    assert verify_kernel(rough, ("dtypes:", "tolerance: {float32: {rtol: 2e-3}}\ndtypes:")).findings == []


def test_without_its_device_only_the_reference_runs(verify_kernel, tmp_path):
    outcome = verify_kernel(("import torch", "raise ImportError"), ("inputs:", f"device: {MISSING}\ninputs:"))
    evidence, (form,) = outcome.evidence, outcome.evidence.forms
    assert (outcome.findings, evidence.device_missing, evidence.subject, form.cases) == ([], True, "reference", 150)
    assert not (form.dtypes or form.claims or form.value_errors or form.derivatives)
    with pytest.raises(CannotRun, match="only the reference ran"):
        record_run(tmp_path / "gpu.json", "A GPU", [outcome])


def test_a_device_that_is_asked_for_must_be_there(verify_kernel):
    with pytest.raises(CannotRun, match=f"no device `{MISSING}`"):
        verify_kernel(device=MISSING)


def poisoned_by(condition, everywhere=False):
    return "def rms_norm(x, weight, eps=1e-6):\n", POISON.format(condition=condition, everywhere=everywhere)


def test_a_refusal_that_poisons_the_process_is_only_a_refusal(verify_kernel):
    outcome = verify_kernel(poisoned_by("eps < 0"))
    (form,) = outcome.evidence.forms
    assert (outcome.findings, form.cases) == ([], 150)
    assert form.claims["eps:bound:min"].refused.message == "device-side assert"
    assert form.claims["C1"].raised.keys() == {"ValueError"}


@pytest.mark.parametrize(
    ("number", "everywhere"), [(0, True), (2, False), (100, False)], ids=["first", "early", "late"]
)
def test_a_valid_case_that_poisons_the_process_costs_that_case_alone(verify_kernel, tmp_path, number, everywhere):
    clean = verify_kernel(poisoned_by(f"open({str(tmp_path / 'log')!r}, 'a').write(f'{{[*x.shape, eps]}}\\n') < 0"))
    calls = list(dict.fromkeys((tmp_path / "log").read_text().splitlines()))
    outcome = verify_kernel(poisoned_by(f"[*x.shape, eps] == {calls[number]}", everywhere))
    (finding,) = outcome.findings
    assert (finding.kind, finding.message.endswith("device-side assert")) == ("rejects-valid", True)
    assert str([*finding.case["inputs"]["x"], finding.case["arguments"]["eps"]]) == calls[number]
    assert outcome.evidence.forms[0].cases == clean.evidence.forms[0].cases - 1


HALF_ONLY = """
class Square(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        assert x.dtype in (torch.float16, torch.bfloat16)
        ctx.save_for_backward(x)
        return x * x

    @staticmethod
    def backward(ctx, grad):
        (x,) = ctx.saved_tensors
        return {}

def fused(x): return Square.apply(x)
def plain(x): return x * x
def other(x): return x * x
"""
SQUARE = "signature: op(x)\ninputs: {x: {rank: {max: 2}, enforced: false}}\noutputs: {out: {shape: x.shape}}\n"
BOTH = SQUARE + "reference: ops.py:plain\nimplementation: ops.py:fused\n"
ONCE = "2 * x * grad if not torch.is_grad_enabled() else 1 / 0"


@pytest.mark.parametrize(
    ("backward", "claim", "kinds", "order"),
    [
        ("2 * x * grad", "derivatives: 2", [], 2),
        ("2 * x.detach() * grad", "", [], 1),
        ("2 * x.detach() * grad", "derivatives: 2", ["derivative"], 1),
        (ONCE, "derivatives: 1", [], 1),
        ("x * grad", "", ["derivative"], None),
    ],
)
def test_a_kernel_with_only_half_precision_has_its_gradients_compared(verify_spec, backward, claim, kinds, order):
    outcome = verify_spec(f"{BOTH}{claim}\n", HALF_ONLY.format(backward))
    assert [finding.kind for finding in outcome.findings] == kinds
    assert order is None or outcome.evidence.forms[0].derivatives == {"x": order}


def test_a_missing_second_derivative_does_not_vouch_for_the_first(verify_spec):
    spec, code = SQUARE + "reference: ops.py:fused\n", HALF_ONLY.format(ONCE.replace("2 * x", "x"))
    assert verify_spec(spec, code).evidence.forms[0].derivatives == {}
    (finding,) = verify_spec(spec + "derivatives: 1\n", code).findings
    assert (finding.kind, "half precision" in finding.message) == ("unexercised", True)


def test_a_comparison_s_example_has_a_dtype_that_works(write_spec, verify_spec):
    write_spec(SQUARE.replace("op(x)", "other(x)") + "reference: ops.py:other\n", name="other")
    related = "related: [{operator: other, example: {x: [3]}, within: ours, expect: agree}]\n"
    outcome = verify_spec(BOTH + related, HALF_ONLY.format("2 * x * grad"))
    assert (outcome.findings, outcome.evidence.comparisons[0].example.kind) == ([], "same")


@pytest.mark.parametrize(("side", "advised"), [("x * 3 * x / 3", True), ("x * x + 1", False)])
def test_a_law_that_may_miss_by_rounding_names_the_remedy(verify_spec, side, advised):
    laws = f"laws: [{{holds: out == ({side} + 8) - 8}}]\n"
    (finding,) = verify_spec(BOTH + laws, HALF_ONLY.format("2 * x * grad")).findings
    assert (finding.kind, "`tolerance`" in finding.message) == ("law", advised)


def test_a_backward_pass_that_raises_in_one_dtype(verify_spec):
    outcome = verify_spec(BOTH, HALF_ONLY.format("2 * x * grad if x.dtype == torch.float16 else 1 / 0"))
    (finding,) = outcome.findings
    assert finding.message == "in bfloat16 the reference has a gradient, and the implementation gives none"


def test_noisy_differences_of_half_precision_inputs_vouch_for_nothing(verify_spec):
    code = """
    def fused(x):
        assert x.dtype == torch.bfloat16
        return x.float() + (x - x.detach()).float() / 10
    """
    spec = SQUARE.replace("x.shape}", "x.shape, dtype: float32}") + "reference: ops.py:fused\n"
    assert verify_spec(spec, code).evidence.forms[0].derivatives == {}
