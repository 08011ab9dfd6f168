"""Inside the domain: the call works, its results match the rules, and the laws hold."""

from collections.abc import Sequence

from opsheet.cases import COMPUTE, Case, Inside, Search
from opsheet.cases.inside import PATIENCE
from opsheet.rules import dtypes
from opsheet.verify.blame import explain_refusals
from opsheet.verify.fills import with_ties
from opsheet.verify.laws import Laws
from opsheet.verify.ledger import Check, Failure
from opsheet.verify.lockstep import Stepped, Steps, finish
from opsheet.verify.outputs import learned, wrong_parameters, wrong_result
from opsheet.verify.runner import Run
from opsheet.verify.storage import Storage
from opsheet.verify.tensors import cloned
from opsheet.verify.trial import Trial

FIRST_LOOK = 24
SAMPLES = 12
TIED_FILLS = 24
MUTATION_PROBES = 24


def start_search(trial: Trial, seed: int) -> Inside:
    """A search in float32, or else in the first dtype that works, starting with those that the spec lists."""

    def check(case: Case) -> Sequence[Failure]:
        refusal = trial.runner.run(case).refusal
        trial.runner.canary = trial.runner.canary or (None if refusal else case)
        return [Failure("rejects-valid", trial.spec.place(), str(refusal))] if refusal else []

    candidates = dict.fromkeys([*dtypes.preferred(trial.spec.dtypes or []), *dtypes.PREFERRED])
    best: tuple[float, Inside] | None = None
    for dtype in candidates if trial.has_compute_dtype else ["float32"]:
        inside = Inside(Search(trial.judge, seed, dtype))
        inside.spread(FIRST_LOOK, PATIENCE // (4 if best else 1))
        cases = sorted((case for _, case in inside.pool), key=lambda case: case.size)
        results = [not failures for _, failures in trial.results(f"first {dtype}", cases, check)]
        # Another dtype has to do clearly better, or a fault in the spec would pick the dtype that hides it.
        share = sum(results) / len(results) if results else -1
        best = (share, inside) if not best or share > best[0] + 0.4 else best
        if best[0] > 0.6 or not (cases or trial.judge.depends_on_dtypes):
            break
    assert best
    trial.evidence.dtype = best[1].search.types[COMPUTE]
    return best[1]


class ValidCases:
    def __init__(self, trial: Trial, *, behaviour: bool) -> None:
        """Without `behaviour`, memory and mutation are left alone: the code that runs is not the code that ships."""
        self.trial, self.runner, self.behaviour = trial, trial.runner, behaviour
        self.laws, self.storage = Laws(trial), Storage(trial)
        self.has_parameters = trial.spec.parameters is not None
        # A law may write to an input, which must not reach an output that is a view of it.
        views = not behaviour or any(port.memory != "copy" for port in trial.spec.outputs.values())
        self.keeps_inputs = bool(trial.spec.laws and views) or self.storage.may_write

    def run(self, cases: list[Case]) -> None:
        trial, refused = self.trial, set[Case]()
        for case, failures in trial.results("inside", cases, self.check):
            if failures:
                trial.ledger.note(self.runner, case, failures, self.check)
            if not failures or failures[0].kind not in ("rejects-valid", "shape", "dtype"):
                trial.passed.append(case)
            elif failures[0].kind == "rejects-valid":
                refused.add(case)
        trial.choose_varied()
        trial.evidence.cases, trial.evidence.laws = len(trial.passed), list(map(len, self.laws.held))
        trial.evidence.probes = len(cases) - len(trial.passed)
        if refused:
            explain_refusals(trial, [case for case in cases if case not in refused])
        trial.each("ties", trial.varied[:TIED_FILLS], Stepped(self._with_ties))
        if self.behaviour and not self.storage.may_write:
            trial.each("mutation", trial.varied[:MUTATION_PROBES], Stepped(self._compare_inputs))
        self._keep_samples()

    @property
    def check(self) -> Check:
        return Stepped(self._check)

    def _check(self, case: Case) -> Steps[Sequence[Failure]]:
        runner = self.runner
        inputs, before = runner.tensors(case), None
        if self.keeps_inputs:
            yield
            before = cloned(inputs)
        run = yield from runner.running(case, inputs)
        if failure := wrong_result(runner, run):
            return [failure]
        failures = self.storage.watch(run, before) if self.behaviour else []
        if self.has_parameters and (failure := wrong_parameters(runner, run)):
            failures.insert(0, failure)
        if self.laws.laws:
            failures += yield from self.laws.check(run, before or (runner.tensors(case) if failures else inputs))
        return failures

    def _compare_inputs(self, case: Case) -> Steps[Sequence[Failure]]:
        """Most changes raise a tensor's version, which `check` sees on every case. This one compares the values."""
        run = yield from self.trial.usual(case)
        return self.storage.mutation(run, self.runner.tensors(case))

    def _with_ties(self, case: Case) -> Steps[Sequence[Failure]]:
        """Random floats are never zero and never equal, which hides every extent that depends on the data."""
        tied = with_ties(case)
        run = yield from self.runner.running(case, self.runner.tensors(case, tied))
        failure = None if run.refusal else wrong_result(self.runner, run)
        return [failure._replace(style={"change": tied})] if failure else []

    def _keep_samples(self) -> None:
        trial, runs = self.trial, list[Run]()

        def keep(case: Case) -> Sequence[Failure]:
            runs.append(finish(trial.usual(case)))
            return []

        trial.each("samples", trial.varied[:SAMPLES], keep)
        trial.evidence.samples = [self.runner.record(run) for run in runs]
        if self.runner.is_module and runs:
            fullest = max(runs, key=lambda run: len(learned(run)))
            trial.evidence.parameters, trial.evidence.parameters_of = learned(fullest), self.runner.record(fullest)
