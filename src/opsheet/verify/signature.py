"""Confirm the signature's names and defaults by calling."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from inspect import Parameter
from itertools import chain, islice
from operator import itemgetter
from typing import Any

from opsheet.cases import Case
from opsheet.cases.case import Plain
from opsheet.verify.fills import with_ties
from opsheet.verify.ledger import Check, Failure
from opsheet.verify.lenses import GRADIENTS, RESULTS, TIES, Lens, difference
from opsheet.verify.lockstep import Stepped, Steps, finish
from opsheet.verify.runner import USUAL, Run, Style
from opsheet.verify.trial import Trial

KEYWORD_PROBES = 12
DEFAULT_PROBES = 10
REFUSED_PROBES = 4
RIVALS = 40
TELLING = 2
MAX_GROWTH = 100


def confirm_signature(trial: Trial) -> None:
    runner, signature = trial.runner, trial.spec.signature
    # What stands before `*args` cannot be passed by keyword, and a module's inputs never are.
    optional = [name for name in runner.positional if runner.parameters[name].kind == Parameter.POSITIONAL_OR_KEYWORD]
    optional = [] if signature.variadic or runner.is_module else optional
    if optional:
        ways = "passing everything by keyword", "passing it by position"
        check = _same_as_usual(trial, *ways, RESULTS, Style(by_keyword=optional))
        if not _holds_on_all(trial, "keywords", trial.varied[:KEYWORD_PROBES], check):
            return
    trial.evidence.keywords = [
        name for name in signature.parameters if name in optional or name not in runner.positional
    ]
    for name in signature.defaults:
        later = runner.after(name)
        # A later parameter that can only be positional has to be left out too.
        omitted = [name, *(other for other in later if other not in optional)]
        if _confirm_default(trial, name, Style(later, omitted)):
            trial.evidence.defaults.append(name)


def _confirm_default(trial: Trial, name: str, style: Style) -> bool:
    """Agreement proves nothing through a lens that shows no effect of the argument, so then the next one is tried."""
    defaults = trial.spec.signature.defaults
    cases = _with_values(trial, {other: defaults.get(other, []) for other in style.omitted})
    refused = _refused_twins(trial, name, style)
    if not _holds_on_all(trial, f"refused {name}", refused, partial(_raises_when_left_out, trial, name, style)):
        return False
    for lens in (RESULTS, TIES, GRADIENTS) if cases else ():
        telling = [] if name in trial.spec.inputs else _telling_cases(trial, name, lens, style)
        check = _same_as_usual(trial, f"leaving `{name}` out", f"passing {defaults[name]!r}", lens, style)
        if not _holds_on_all(trial, f"without {name}{lens.where}", cases + (telling or []), check):
            return False
        if telling is not None:
            return True
    return False


def _twins(trial: Trial, name: str, style: Style, cases: Iterable[Case]) -> Iterator[tuple[Case, Case]]:
    """Each case that gives the argument another value, and the same call with its default, valid or not."""
    judge, defaults = trial.judge, trial.spec.signature.defaults
    others = [other for other in style.omitted if other != name]
    for case in cases:
        if case.plain[name] != defaults[name] and all(case.plain[other] == defaults.get(other, []) for other in others):
            twin = judge.case(case.plain | {name: defaults[name]}, case.dtypes)
            if judge.is_ours(twin) and twin.size <= MAX_GROWTH * case.size:
                yield case, twin


def _refused_twins(trial: Trial, name: str, style: Style) -> list[Case]:
    """Calls with a default that the domain refuses, and that the code is to refuse too."""
    twins = (twin for _, twin in _twins(trial, name, style, trial.varied[2 : 2 + REFUSED_PROBES]) if twin.broken)
    return [twin for twin in twins if all(claim.enforced for claim in trial.judge.domain.failures(twin.scope))]


def _raises_when_left_out(trial: Trial, name: str, style: Style, case: Case) -> Sequence[Failure]:
    refusal = trial.runner.run(case).refusal
    if not refusal or trial.runner.run(case, None, style).refusal:
        return []
    message = f"leaving `{name}` out works, and passing its stated default {case.plain[name]!r} raises {refusal}"
    return [Failure("signature", trial.spec.place("signature"), message)]


def _telling_cases(trial: Trial, name: str, lens: Lens, style: Style) -> list[Case] | None:
    """Cases with the default, on which another value has an effect. None if other values were tried and had none."""

    def check(case: Case) -> Sequence[Failure]:
        given, left_out = (finish(lens.run(trial.runner, case, each)) for each in (USUAL, style))
        differs = not given.refusal and difference(left_out, given)
        return [Failure("signature", trial.spec.place("signature"), differs)] if differs else []

    twins: dict[Case, Case] = {}
    rivals = islice(_rivals(trial, name, style, twins), RIVALS if lens is RESULTS else RIVALS // 4)
    effects = (twins[case] for case, failures in trial.results(f"other {name}{lens.where}", rivals, check) if failures)
    return list(islice(effects, TELLING)) or (None if twins else [])


def _holds_on_all(trial: Trial, stage: str, cases: list[Case], check: Check) -> bool:
    return len(trial.each(stage, cases, check)) == len(cases)


def _with_values(trial: Trial, usual: Plain) -> list[Case]:
    """Varied ones, and some of middle size, since on the smallest cases most arguments make no difference."""
    found: list[Case] = []
    values_of = itemgetter(*usual)
    text = repr(values_of(usual))
    for cases in (trial.varied, trial.passed[len(trial.passed) // 2 :], trial.passed):
        fitting = (case for case in cases if repr(values_of(case.plain)) == text)
        found += islice(fitting, DEFAULT_PROBES)
        if len(found) >= 2 * DEFAULT_PROBES:
            break
    return found


def _rivals(trial: Trial, name: str, style: Style, twins: dict[Case, Case]) -> Iterator[Case]:
    """Cases that give the argument another value, and have a valid twin, which goes into `twins`."""
    mixed = chain.from_iterable(zip(trial.passed[len(trial.passed) // 2 :], trial.varied, strict=False))
    for case, twin in _twins(trial, name, style, islice(mixed, 5 * RIVALS)):
        if not twin.broken:
            twins[case] = twin
            yield case


def _same_as_usual(trial: Trial, way: str, usual_way: str, lens: Lens, style: Style) -> Check:
    runner, place = trial.runner, trial.spec.place("signature")

    def is_unsteady(usual: Run) -> bool:
        """Results that change from one run to the next, such as those of `empty`, can only be told apart by shape."""
        return any(difference(finish(lens.run(runner, usual.case, USUAL)), usual) for _ in range(3))

    @Stepped
    def check(case: Case) -> Steps[Sequence[Failure]]:
        usual = yield from trial.usual(case) if lens is RESULTS else lens.run(runner, case, USUAL)
        other = yield from lens.run(runner, case, style)
        text = "" if usual.refusal else difference(other, usual)
        if not text or (not other.refusal and "shape" not in text and is_unsteady(usual)):
            return []
        shown: dict[str, Any] = {"change": with_ties(case, prepared_too=True)} if lens is TIES else {}
        message = f"{way} differs from {usual_way}{lens.where}: {text}"
        return [Failure("signature", place, message, way, shown | {"passed": style})]

    return check
