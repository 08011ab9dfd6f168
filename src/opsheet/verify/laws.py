"""Check a form's laws on real tensors."""

import ast
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from opsheet.cases import Case
from opsheet.resolve import holds
from opsheet.verify.closeness import COARSE, Gap, gap
from opsheet.verify.fills import CannotFill
from opsheet.verify.ledger import Failure
from opsheet.verify.lockstep import Steps
from opsheet.verify.names import compiled, namespace
from opsheet.verify.runner import Run
from opsheet.verify.tensors import HALVES, Tensors, cloned
from opsheet.verify.trial import Trial

WIDER = {"float16": "float64", "bfloat16": "float64", "float32": "float64", "complex64": "complex128"}
# As shares of the largest value: a gap that float64 closes, and one that needs no such proof.
ROUNDING, SLIGHT = 1e-3, 2e-5
# A larger gap that float64 closes is put down to an ill-conditioned input, on at most this share of the cases.
ILL_CONDITIONED = 0.05


class Rounding:
    """Tells rounding from a real difference, by trying the case again in double precision."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.excused: dict[object, set[Case]] = defaultdict(set)

    def explains(self, topic: object, case: Case, found: Gap, again: Callable[[Case], Gap | None]) -> bool:
        """`again` raises ArithmeticError if the case cannot be compared."""
        if case.compute in WIDER:
            with suppress(ArithmeticError, CannotFill):
                for wide in self.trial.retyped([case], WIDER[case.compute]):
                    if again(wide):
                        return False
                    if found.relative <= ROUNDING:
                        return True
                    self.excused[topic].add(case)
                    return len(self.excused[topic]) <= max(3, ILL_CONDITIONED * len(self.trial.passed))
        return found.relative <= SLIGHT and case.compute in WIDER


class Laws:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.laws = trial, trial.spec.laws
        self.sides = [_sides(law.holds) for law in self.laws]
        self.held, self.reached = [set[Case]() for _ in self.laws], [set[Case]() for _ in self.laws]
        self.shadowed = {"reference", "module", *trial.spec.outputs} & trial.spec.signature.parameters.keys()
        self.absent: dict[str, Any] = {"reference": trial.reference.target}
        self.absent |= {name: () if port.count else None for name, port in trial.spec.outputs.items()}
        self.rounding = Rounding(trial)

    def check(self, run: Run, before: Tensors) -> Steps[list[Failure]]:
        failures, case, real = [], run.case, self._real(run, before)
        for number, law in enumerate(self.laws):
            yield
            if law.when and not holds(law.when.value, case.scope):
                continue
            self.reached[number].add(case)
            try:
                left, right = self._evaluate(number, case, real)
                yield
                found = gap(left, right, self.trial.limits(case))
                if not found or self.rounding.explains(number, case, found, partial(self._again, number, case)):
                    self.held[number].add(case)
                    continue
                message = f"the two sides differ: {found.text}"
                if case.compute in HALVES and found.relative < COARSE and case.compute not in self.trial.spec.tolerance:
                    message += f"; if that is rounding, state a `tolerance` for {case.compute}"
            except ArithmeticError as error:
                message = f"the law cannot be evaluated: {error}"
            failures.append(Failure("law", law.place("holds"), message))
        return failures

    def _again(self, number: int, narrow: Case, case: Case) -> Gap | None:
        before = self.trial.runner.tensors(case)
        run = self.trial.runner.run(case, cloned(before))
        if run.refusal or not isinstance(case.expected, list) or len(case.expected) != len(run.outputs):
            raise ArithmeticError
        left, right = self._evaluate(number, case, self._real(run, before))
        return gap(left, right, self.trial.limits(narrow))

    def _real(self, run: Run, before: Tensors) -> dict[str, Any]:
        """The spec's own parameters shadow the other names."""
        real, expected = self.absent.copy(), run.case.expected
        assert isinstance(expected, list)
        real.setdefault("module", run.module)
        counted: dict[str, list[Any]] = {}
        for result, output in zip(expected, run.outputs):  # noqa: B905 (a hot path)
            if result.number is None:
                real[result.port] = output
            else:
                counted.setdefault(result.port, []).append(output)
        for name, tensors in counted.items():
            real[name] = tuple(tensors)
        for name in self.shadowed:
            del real[name]
        return real | before

    def _evaluate(self, number: int, case: Case, real: dict[str, Any]) -> list[Any]:
        """The two sides. A call within them starts from the seed that the case's own call had."""
        (code, names), runner = self.sides[number], self.trial.runner
        sides: list[Any] = []
        runner.reseed(case)
        if refusal := runner.guarded(case, lambda real: sides.extend(eval(code, namespace(names, case, real))), real):
            raise ArithmeticError(str(refusal))
        return sides


def _sides(equation: str) -> Any:
    tree: Any = ast.parse(equation, mode="eval").body
    return compiled(ast.unparse(ast.Tuple([tree.left, tree.comparators[0]])))
