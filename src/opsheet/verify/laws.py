"""Check a form's laws on real tensors."""

import ast
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from opsheet.cases import Case
from opsheet.resolve import holds
from opsheet.verify.closeness import Gap, gap
from opsheet.verify.fills import CannotFill, Tensors, compiled, mapped, namespace
from opsheet.verify.ledger import Failure
from opsheet.verify.runner import Run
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
        self.excused: Counter[object] = Counter()

    def explains(self, topic: object, case: Case, found: Gap, again: Callable[[Case], Gap | None]) -> bool:
        """`again` raises ArithmeticError if the case cannot be compared."""
        if case.compute in WIDER:
            with suppress(ArithmeticError, CannotFill):
                for wide in self.trial.retyped([case], WIDER[case.compute]):
                    if again(wide):
                        return False
                    self.excused[topic] += found.relative > ROUNDING
                    allowed = max(3, ILL_CONDITIONED * len(self.trial.passed))
                    return found.relative <= ROUNDING or self.excused[topic] <= allowed
        return found.relative <= SLIGHT and case.compute in WIDER


class Laws:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.laws = trial, trial.spec.laws
        self.sides = [_sides(law.holds) for law in self.laws]
        self.held, self.reached = [0] * len(self.laws), [0] * len(self.laws)
        self.rounding = Rounding(trial)

    def check(self, run: Run, before: Tensors) -> list[Failure]:
        failures, case = [], run.case
        for number, law in enumerate(self.laws):
            if law.when and not holds(law.when, case.scope):
                continue
            self.reached[number] += 1
            try:
                found = self._gap(number, run, before, case)
                if not found or self.rounding.explains(number, case, found, self._again(number, case)):
                    self.held[number] += 1
                    continue
                message = f"the two sides differ: {found.text}"
            except ArithmeticError as error:
                message = f"the law cannot be evaluated: {error}"
            failures.append(Failure("law", law.place("holds"), message))
        return failures

    def _again(self, number: int, narrow: Case) -> Callable[[Case], Gap | None]:
        def again(case: Case) -> Gap | None:
            runner = self.trial.runner
            before = runner.tensors(case)
            run = runner.run(case, mapped(lambda tensor: tensor.clone(), before))
            if run.refusal or not isinstance(case.expected, list) or len(case.expected) != len(run.outputs):
                raise ArithmeticError
            return self._gap(number, run, before, narrow)

        return again

    def _gap(self, number: int, run: Run, before: Tensors, tolerance_of: Case) -> Gap | None:
        code, names = self.sides[number]
        real = {"reference": self.trial.reference.target, "module": run.module} | _outputs(run)
        real = {name: value for name, value in real.items() if name not in run.case.plain} | before
        found: list[Gap | None] = []

        def compare() -> None:
            left, right = eval(code, namespace(names, run.case, real))
            found.append(gap(left, right, self.trial.limits(tolerance_of)))

        if refusal := self.trial.runner.guarded(run.case, compare):
            raise ArithmeticError(str(refusal))
        return found[0]


def _sides(equation: str) -> Any:
    tree: Any = ast.parse(equation, mode="eval").body
    return compiled(ast.unparse(ast.Tuple([tree.left, tree.comparators[0]])))


def _outputs(run: Run) -> dict[str, Any]:
    ports: dict[str, Any] = {name: () if port.count else None for name, port in run.case.form.spec.outputs.items()}
    assert isinstance(run.case.expected, list)
    counted: dict[str, list[Any]] = {}
    for result, output in zip(run.case.expected, run.outputs, strict=True):
        if result.number is None:
            ports[result.port] = output
        else:
            counted.setdefault(result.port, []).append(output)
    return ports | {name: tuple(tensors) for name, tensors in counted.items()}
