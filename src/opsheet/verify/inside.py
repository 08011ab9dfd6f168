"""Inside the domain: the call works, its results match the rules, and the laws hold."""

import re
from collections.abc import Sequence
from contextlib import suppress

import torch

from opsheet.cases import COMPUTE, ENOUGH, Case, Inside, Search
from opsheet.cases.inside import PATIENCE
from opsheet.resolve import holds
from opsheet.rules import dtypes
from opsheet.verify.blame import blamed
from opsheet.verify.fills import Tensors, flattened, mapped
from opsheet.verify.laws import Laws
from opsheet.verify.ledger import Check, Failure
from opsheet.verify.outputs import learned, wrong_parameters, wrong_result
from opsheet.verify.pulse import Fatal
from opsheet.verify.storage import Storage
from opsheet.verify.trial import Trial, varied

FIRST_LOOK = 24
SAMPLES = 12
TIED_FILLS = 40
MISFIT = re.compile(
    r"keyword|positional argument|invalid combination|multiple values|unknown .*argument|at most \d+ arg"
)


class ValidCases:
    def __init__(self, trial: Trial, *, behaviour: bool) -> None:
        """Without `behaviour`, memory and mutation are left alone: the code that runs is not the code that ships."""
        self.trial, self.runner, self.behaviour = trial, trial.runner, behaviour
        self.laws, self.storage = Laws(trial), Storage(trial)
        self.has_parameters = trial.spec.parameters is not None
        self.mutable = any(port.mutated for port in trial.spec.inputs.values())
        self.compare_inputs = bool(trial.spec.laws) or self.mutable

    def find(self, seed: int) -> Inside:
        """A search in float32, or else in the first dtype that works."""
        trial, stated = self.trial, self.trial.spec.dtypes
        candidates = dict.fromkeys([*dtypes.preferred(stated or []), *dtypes.PREFERRED])
        best: tuple[float, Inside] | None = None
        for dtype in candidates if trial.has_compute_dtype else ["float32"]:
            inside = Inside(Search(trial.judge, seed, dtype))
            inside.spread(FIRST_LOOK, PATIENCE // (4 if best else 1))
            cases = sorted((case for _, case in inside.pool), key=lambda case: case.size)
            results = [not failures for _, failures in trial.results(f"first {dtype}", cases, self.results_only)]
            # Another dtype has to do clearly better, or a fault in the spec would pick the dtype that hides it.
            share = sum(results) / len(results) if results else -1
            best = (share, inside) if not best or share > best[0] + 0.4 else best
            if best[0] > 0.6 or not (cases or trial.judge.depends_on_dtypes):
                break
        assert best
        trial.evidence.dtype = best[1].search.types[COMPUTE]
        return best[1]

    def results_only(self, case: Case) -> Sequence[Failure]:
        failure = wrong_result(self.runner, self.runner.run(case))
        return [failure] if failure else []

    def check(self, case: Case) -> Sequence[Failure]:
        runner = self.runner
        inputs = runner.tensors(case)
        before = mapped(torch.clone, inputs) if self.compare_inputs else None
        run = runner.run(case, inputs)
        if failure := wrong_result(runner, run):
            return [failure]
        runner.canary = runner.canary or case
        failures = []
        if self.has_parameters and (failure := wrong_parameters(runner, run)):
            failures.append(failure)
        if self.behaviour:
            tensors = flattened(inputs)
            failures += self.storage.sharing(run, tensors)
            if self.mutable or [tensor for tensor in tensors if tensor._version]:
                failures += self.storage.mutation(run, before or runner.tensors(case))
        return failures + self.laws.check(run, before) if before is not None else failures

    def check_mutation(self, case: Case) -> Sequence[Failure]:
        """Most changes raise a tensor's version, which `check` sees on every case. This one compares the values."""
        before = self.runner.tensors(case)
        return self.storage.mutation(self.runner.run(case), before)

    def run(self, cases: list[Case]) -> None:
        trial, refused = self.trial, set()
        for case, failures in trial.results("inside", cases, self.check):
            if failures:
                trial.ledger.note(self.runner, case, failures, self.check)
            if not failures or failures[0].kind not in ("rejects-valid", "shape", "dtype"):
                trial.passed.append(case)
            elif failures[0].kind == "rejects-valid":
                refused.add(case)
        trial.varied = varied(trial.passed, trial.dice)
        trial.evidence.cases, trial.evidence.laws = len(trial.passed), list(self.laws.held)
        trial.evidence.probes = len(cases) - len(trial.passed)
        if refused:
            self._blame([case for case in cases if case not in refused])
        if trial.passed:
            trial.each("ties", trial.varied[:TIED_FILLS], self._with_ties)
            self._keep_samples()

    def _blame(self, accepted: list[Case]) -> None:
        ledger, form = self.trial.ledger, self.trial.judge.form
        for key, cause in list(ledger.causes.items()):
            if key[0] == "rejects-valid" and cause.runner is self.runner:
                case, failure = next(iter(cause.failures.items()))
                if mistaken := self._mistaken_signature(case, failure, nothing_works=not accepted):
                    del ledger.causes[key]
                    ledger.note(
                        self.runner,
                        case,
                        [
                            failure._replace(
                                kind="signature", place=form.spec.place("signature"), message=mistaken, cause=""
                            )
                        ],
                        None,
                    )
                else:
                    cause.place = blamed(form, list(cause.failures), accepted, failure.message.partition(" raised ")[2])

    def _mistaken_signature(self, case: Case, failure: Failure, *, nothing_works: bool) -> str:
        cause = failure.message.partition(" raised ")[2]
        if nothing_works and MISFIT.search(cause.lower()) and cause.startswith(("TypeError", "RuntimeError")):
            return f"{self.runner.name} cannot be called as the signature says: {cause}"
        for name, default in self.trial.spec.signature.defaults.items():
            if repr(case.plain[name]) == repr(default):
                later = (
                    self.runner.positional[self.runner.positional.index(name) :]
                    if name in self.runner.positional
                    else []
                )
                self.runner.pulse.enter(f"without {name}")
                with suppress(Fatal):
                    if not self.runner.run(case, by_keyword=later, omitted=[name]).refusal:
                        return f"leaving `{name}` out works, and passing its stated default {default!r} raises {cause}"
        return ""

    def _with_ties(self, case: Case) -> Sequence[Failure]:
        """Random floats are never zero and never equal, which hides every extent that depends on the data."""
        free = [name for name, port in self.trial.spec.inputs.items() if not (port.values or port.prepare)]

        def tied(tensors: Tensors) -> Tensors:
            scale = 0 if len(case.key) % 3 == 0 else 1
            coarse = mapped(
                lambda tensor: ((tensor.real if tensor.is_complex() else tensor).float().round() % 2 * scale).to(
                    tensor.dtype
                ),
                {n: tensors[n] for n in free},
            )
            return tensors | coarse

        run = self.runner.run(case, self.runner.tensors(case, tied))
        failure = None if run.refusal else wrong_result(self.runner, run)
        return [failure._replace(message=f"{failure.message}, on inputs of zeros and ones")] if failure else []

    def _keep_samples(self) -> None:
        trial, runs = self.trial, []
        trial.each("samples", trial.varied[:SAMPLES], lambda case: runs.append(self.runner.run(case)) or [])  # type: ignore[func-returns-value]
        trial.evidence.samples = [self.runner.record(run) for run in runs]
        if self.runner.is_module and runs:
            fullest = max(runs, key=lambda run: len(learned(run)))
            trial.evidence.parameters, trial.evidence.parameters_of = learned(fullest), self.runner.record(fullest)

    def report_unreached(self, inside: Inside, count: int) -> None:
        """A condition that few cases met is not verified, unless the search has met every case that there is."""
        trial, spec, cases = self.trial, self.trial.spec, [case for _, case in inside.pool[:count]]
        least = 1 if inside.exhausted and inside.repeats > 20 * len(cases) else ENOUGH
        if len(cases) < least:
            claim = next((claim for claim, _ in inside.blockers.most_common(1)), None) if inside.exhausted else None
            reason = f"; most drafts failed `{claim.text}`, and a `sample` can help" if claim else ""
            place = spec.place("when") if claim and not claim.subject else claim.place if claim else spec.place("title")
            trial.ledger.add("unexercised", place, f"only {len(cases)} valid cases were found{reason}")
            return
        if len(trial.passed) < len(cases) / 2:
            if not trial.ledger.causes and not trial.ledger.excused and len(trial.passed) < least:
                trial.ledger.add("unexercised", spec.place("inputs"), "no tensor lies within the inputs' `values`")
            return
        parts = [*spec.outputs.values(), *(spec.parameters or {}).values()]
        conditions = [(part.place("when"), vars(part)["when"]) for part in parts if vars(part)["when"]]
        conditions += [(port.place("mutated"), port.mutated) for port in spec.inputs.values() if port.mutated]
        reached = [(place, sum(holds(rule, case.scope) for case in cases)) for place, rule in conditions if rule.names]
        for number, law in enumerate(spec.laws):
            if law.when and self.laws.reached[number] < least:
                self._in_other_dtypes(number)
                reached.append(
                    (law.place("when"), max(self.laws.reached[number], sum(holds(law.when, c.scope) for c in cases)))
                )
        for place, times in reached:
            if times < least:
                trial.ledger.add("unexercised", place, f"only {times} of {len(cases)} cases reached this claim")

    def _in_other_dtypes(self, number: int) -> None:
        """A law may be about dtypes other than the sweep's."""
        trial, law = self.trial, self.trial.spec.laws[number]
        for dtype in (dtype for dtype, state in trial.evidence.dtypes.items() if state == "works"):
            cases = [case for case in trial.retyped(trial.varied[:30], dtype) if holds(law.when, case.scope)]
            trial.each(f"law {number} {dtype}", cases, self._only_law(number))
        trial.evidence.laws[number] = self.laws.held[number]

    def _only_law(self, number: int) -> Check:
        place = self.trial.spec.laws[number].place("holds")
        return lambda case: [failure for failure in self.check(case) if failure.place == place]
