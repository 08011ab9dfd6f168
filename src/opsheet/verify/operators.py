"""Verify one operator, in a worker: its examples, the sweep of each form, and its comparisons."""

import resource
from contextlib import suppress
from functools import cache

import torch

from opsheet.cases import Inside
from opsheet.cases.dice import Dice
from opsheet.evidence import Evidence, ExampleEvidence
from opsheet.findings import CannotRun, Finding
from opsheet.resolve import Company
from opsheet.spec import Form
from opsheet.verify.backward import compare_gradients
from opsheet.verify.bench import Bench, Unusable, hardware
from opsheet.verify.code import footprint
from opsheet.verify.comparisons import Comparer
from opsheet.verify.derivatives import Derivatives
from opsheet.verify.dtypes import DtypeProbes
from opsheet.verify.examples import run_example
from opsheet.verify.implementation import compare_values
from opsheet.verify.inside import ValidCases, start_search
from opsheet.verify.job import Settings
from opsheet.verify.ledger import Ledger
from opsheet.verify.outside import probe_outside
from opsheet.verify.pictures import picture_of
from opsheet.verify.pulse import Fatal, Pulse
from opsheet.verify.reach import report_unreached
from opsheet.verify.repeats import measure_determinism, measure_strides
from opsheet.verify.signature import confirm_signature
from opsheet.verify.trial import Trial

MAX_MEMORY = 8 << 30
# However many forms share an operator's cases, each gets this share of them.
LEAST_SHARE = 0.2


def verify_operator(
    payload: tuple[Company, Settings], pulse: Pulse
) -> tuple[Evidence, list[Finding], dict[str, str]] | CannotRun:
    company, settings = payload
    operator, files = company.operator, footprint()
    try:
        bench = Bench(company, settings, pulse)
    except CannotRun as error:
        return error
    devices = [bench.device(form) for form in operator.forms]
    if {*devices} <= {"cpu", None}:
        limit_memory()
    device = devices[0] or "cpu"
    evidence = Evidence(digest=operator.digest, torch=str(torch.__version__), seed=settings.seed, device=device)
    evidence.hardware, evidence.device_missing = hardware(device), None in devices
    ledger, complete = Ledger(operator, settings), False
    try:
        runners = [bench.subject(operator, form) for form in operator.forms]
        evidence.subject = "implementation" if any(runner.key != "reference" for runner in runners) else "reference"
        with suppress(Fatal):
            _run_examples(bench, ledger, evidence)
            if settings.only in (None, "sweep"):
                _sweep(bench, ledger, evidence)
                complete = not evidence.device_missing and all(form.cases for form in evidence.forms[:1])
    except Unusable as error:
        ledger.add(*error.fault)
    evidence.known = ledger.close(complete=complete)
    return evidence, ledger.findings, files.files()


def _run_examples(bench: Bench, ledger: Ledger, evidence: Evidence) -> None:
    for number, example in enumerate(bench.company.operator.examples):
        wanted = bench.settings.only in (None, "examples", number)
        evidence.examples.append(run_example(bench, ledger, example) if wanted else ExampleEvidence())


def _sweep(bench: Bench, ledger: Ledger, evidence: Evidence) -> None:
    operator, total = bench.company.operator, bench.settings.cases
    trials = [_trial(bench, ledger, form) for form in operator.forms]
    evidence.forms = [trial.evidence for trial in trials]
    searches = [(trial, start_search(trial, bench.settings.seed)) for trial in trials]
    # The variants may leave the top level no call.
    searches = [(t, inside) for t, inside in searches if inside.pool or t.judge.form.title or not inside.blockers[None]]
    for number, (trial, inside) in enumerate(searches):
        left = total - sum(each.cases for each in evidence.forms)
        _sweep_form(bench, trial, inside, max(-(-left // (len(searches) - number)), int(LEAST_SHARE * total), 1))
    trials = [trial for trial in trials if trial.passed]
    if trials and not ledger.causes:
        # A picture checks nothing, and only a whole run can become a page.
        evidence.picture = next(filter(None, map(picture_of, trials)), None) if bench.settings.only is None else None
        known = [related for related in operator.related if related.operator in bench.company.related]
        evidence.comparisons = [Comparer(bench, related).compare(trials, ledger) for related in known]


def _trial(bench: Bench, ledger: Ledger, form: Form) -> Trial:
    operator = bench.company.operator
    dice = Dice(f"{bench.settings.seed}:{operator.forms.index(form)}:probes")
    return Trial(bench.subject(operator, form), bench.runner(operator, form, "reference"), ledger, dice)


def _sweep_form(bench: Bench, trial: Trial, inside: Inside, count: int) -> None:
    ships = bench.device(trial.judge.form) is not None
    valid, cases = ValidCases(trial, behaviour=ships), inside.cases(count) if inside.pool else []
    trial.evidence.exhausted, trial.evidence.module = inside.exhausted, trial.runner.is_module
    valid.run(cases)
    if trial.passed and ships:
        (dtypes := DtypeProbes(trial, valid.storage)).measure()
        probe_outside(trial, inside, dtypes.outside)
        confirm_signature(trial)
        measure_determinism(trial)
        measure_strides(trial, valid.storage)
        (derivatives := Derivatives(trial)).probe()
        valid.storage.conclude()
        if trial.runner is not trial.reference:
            compare_values(trial)
            compare_gradients(trial, derivatives)
        derivatives.conclude()
    report_unreached(valid, inside, cases)


@cache
def limit_memory() -> None:
    """A call that asks for too much then raises, and does not bring the machine down. Devices reserve far more."""
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, resource.getrlimit(resource.RLIMIT_DATA)[1]))
