"""Confirm the signature's names and defaults by calling."""

from collections.abc import Sequence
from inspect import Parameter
from typing import Any

from opsheet.cases import Case
from opsheet.verify.closeness import EXACT, gap
from opsheet.verify.ledger import Check, Failure
from opsheet.verify.lockstep import Stepped, Steps
from opsheet.verify.runner import Run
from opsheet.verify.trial import Trial

KEYWORD_PROBES = 12
DEFAULT_PROBES = 10


def confirm_signature(trial: Trial) -> None:
    runner, signature = trial.runner, trial.spec.signature
    # What stands before `*args` cannot be passed by keyword, and a module's inputs never are.
    optional = [name for name in runner.positional if runner.parameters[name].kind == Parameter.POSITIONAL_OR_KEYWORD]
    optional = [] if signature.variadic or runner.is_module else optional
    if optional:
        cases = trial.varied[:KEYWORD_PROBES]
        check = _same_as_usual(trial, "passing everything by keyword", by_keyword=optional)
        if len(trial.each("keywords", cases, check)) < len(cases):
            return
    trial.evidence.keywords = [
        name for name in signature.parameters if name in optional or name not in runner.positional
    ]
    for name, default in signature.defaults.items():
        later = runner.after(name)
        # A later parameter that can only be positional has to be left out too.
        omitted = [name, *(other for other in later if other not in optional)]
        usual = {other: repr(signature.defaults.get(other, [])) for other in omitted}
        cases = _with_defaults(trial, usual)
        check = _same_as_usual(
            trial, f"leaving `{name}` out", f"passing {default!r}", by_keyword=later, omitted=omitted
        )
        if cases and len(trial.each(f"without {name}", cases, check)) == len(cases):
            trial.evidence.defaults.append(name)


def _with_defaults(trial: Trial, usual: dict[str, str]) -> list[Case]:
    """Varied ones, and some of middle size, since on the smallest cases most arguments make no difference."""
    found: list[Case] = []
    for cases in (trial.varied, trial.passed[len(trial.passed) // 2 :], trial.passed):
        fitting = (case for case in cases if all(repr(case.plain[name]) == text for name, text in usual.items()))
        found += [case for case, _ in zip(fitting, range(DEFAULT_PROBES), strict=False)]
        if len(found) >= 2 * DEFAULT_PROBES:
            break
    return found


def _same_as_usual(trial: Trial, way: str, usual_way: str = "passing it by position", **style: Any) -> Check:
    runner, place = trial.runner, trial.spec.place("signature")

    def differs(a: Run, b: Run) -> str:
        found = gap([a.outputs, a.inputs], [b.outputs, b.inputs], EXACT)
        if not (a.refusal or found) and (built := _described(a.module)) != _described(b.module):
            return f"the module is {built}"
        return f"it raised {a.refusal}" if a.refusal else found.text if found else ""

    @Stepped
    def check(case: Case) -> Steps[Sequence[Failure]]:
        usual = yield from runner.running(case)
        other = yield from runner.running(case, **style)
        text = "" if usual.refusal else differs(other, usual)
        # Results that change from one run to the next, such as those of `empty`, can only be told apart by shape.
        if (
            text
            and not other.refusal
            and "shape" not in text
            and any(differs(runner.run(case), usual) for _ in range(3))
        ):
            return []
        return [Failure("signature", place, f"{way} differs from {usual_way}: {text}", way, style)] if text else []

    return check


def _described(module: Any) -> str:
    """A default may change what a module learns, and nothing that it returns before it has learnt."""
    return "" if module is None else f"{module.extra_repr()} with {[name for name, _ in module.named_parameters()]}"
