"""Confirm the signature's names and defaults by calling."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from inspect import Parameter
from itertools import chain, islice
from operator import itemgetter
from typing import Any, NamedTuple

import torch

from opsheet.cases import Case
from opsheet.cases.case import Plain
from opsheet.verify.closeness import EXACT, gap
from opsheet.verify.fills import flattened, with_ties
from opsheet.verify.graph import Graph
from opsheet.verify.ledger import Check, Failure
from opsheet.verify.lockstep import Stepped, Steps, finish
from opsheet.verify.runner import Run, Runner, dtype_name
from opsheet.verify.trial import Trial

KEYWORD_PROBES = 12
DEFAULT_PROBES = 10
REFUSED_PROBES = 4
RIVALS = 40
TELLING = 2
MAX_GROWTH = 100

Style = dict[str, Collection[str]]
"""The parameters that are passed `by_keyword`, and those that are `omitted`."""


class Lens(NamedTuple):
    """One way to look at what a call does."""

    where: str
    run: Callable[[Runner, Case, Style], Steps[Run]]


def _results(runner: Runner, case: Case, style: Style) -> Steps[Run]:
    return runner.running(case, None, **style)


def _results_on_ties(runner: Runner, case: Case, style: Style) -> Steps[Run]:
    return runner.running(case, runner.tensors(case, with_ties(case, prepared_too=True)), **style)


def _gradients(runner: Runner, case: Case, style: Style) -> Steps[Run]:
    run = Run(case, {}, [])

    def differentiate() -> None:
        graph = Graph(runner, case, style=style)
        if graph.leaves and (loss := graph.finite_loss()) is not None:
            run.outputs = [[str(each.layout), each.to_dense()] for each in flattened(graph.gradients(loss))]

    run.refusal = runner.guarded(case, differentiate)
    yield
    return run


RESULTS = Lens("", _results)
TIES = Lens(" on inputs with ties", _results_on_ties)
GRADIENTS = Lens(" in the gradients", _gradients)


def confirm_signature(trial: Trial) -> None:
    runner, signature = trial.runner, trial.spec.signature
    # What stands before `*args` cannot be passed by keyword, and a module's inputs never are.
    optional = [name for name in runner.positional if runner.parameters[name].kind == Parameter.POSITIONAL_OR_KEYWORD]
    optional = [] if signature.variadic or runner.is_module else optional
    if optional:
        ways = "passing everything by keyword", "passing it by position"
        check = _same_as_usual(trial, *ways, RESULTS, {"by_keyword": optional})
        if not _holds_on_all(trial, "keywords", trial.varied[:KEYWORD_PROBES], check):
            return
    trial.evidence.keywords = [
        name for name in signature.parameters if name in optional or name not in runner.positional
    ]
    for name in signature.defaults:
        later = runner.after(name)
        # A later parameter that can only be positional has to be left out too.
        omitted = [name, *(other for other in later if other not in optional)]
        if _confirm_default(trial, name, {"by_keyword": later, "omitted": omitted}):
            trial.evidence.defaults.append(name)


def _confirm_default(trial: Trial, name: str, style: Style) -> bool:
    """Agreement proves nothing through a lens that shows no effect of the argument, so then the next one is tried."""
    defaults = trial.spec.signature.defaults
    cases = _with_values(trial, {other: defaults.get(other, []) for other in style["omitted"]})
    refused = list(_refused_twins(trial, name))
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


def _refused_twins(trial: Trial, name: str) -> Iterator[Case]:
    """Calls with a default that the domain refuses, and that the code is to refuse too."""
    judge, default = trial.judge, trial.spec.signature.defaults[name]
    for case in trial.varied[2 : 2 + REFUSED_PROBES]:
        twin = judge.case(case.plain | {name: default}, case.dtypes)
        broken = judge.domain.failures(twin.scope, twin.broken) if twin.broken else []
        if broken and all(each.enforced for each in broken) and judge.is_ours(twin):
            yield from [twin] if twin.size <= MAX_GROWTH * case.size else []


def _raises_when_left_out(trial: Trial, name: str, style: Style, case: Case) -> Sequence[Failure]:
    refusal = trial.runner.run(case).refusal
    if not refusal or trial.runner.run(case, None, **style).refusal:
        return []
    message = f"leaving `{name}` out works, and passing its stated default {case.plain[name]!r} raises {refusal}"
    return [Failure("signature", trial.spec.place("signature"), message)]


def _telling_cases(trial: Trial, name: str, lens: Lens, style: Style) -> list[Case] | None:
    """Cases with the default, on which another value has an effect. None if other values were tried and had none."""

    def check(case: Case) -> Sequence[Failure]:
        given, left_out = (finish(lens.run(trial.runner, case, each)) for each in ({}, style))
        differs = not given.refusal and _difference(left_out, given)
        return [Failure("signature", trial.spec.place("signature"), differs)] if differs else []

    twins: dict[Case, Case] = {}
    rivals = islice(_rivals(trial, name, twins), RIVALS if lens is RESULTS else RIVALS // 4)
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


def _rivals(trial: Trial, name: str, twins: dict[Case, Case]) -> Iterator[Case]:
    """Cases that give the argument another value, and have a valid twin with its default, which goes into `twins`."""
    judge, default = trial.judge, trial.spec.signature.defaults[name]
    larger = trial.passed[len(trial.passed) // 2 :]
    for case in islice(chain.from_iterable(zip(larger, trial.varied, strict=False)), 5 * RIVALS):
        if case.plain[name] != default:
            twin = judge.case(case.plain | {name: default}, case.dtypes)
            if not twin.broken and judge.is_ours(twin) and twin.size <= MAX_GROWTH * case.size:
                twins[case] = twin
                yield case


def _same_as_usual(trial: Trial, way: str, usual_way: str, lens: Lens, style: Style) -> Check:
    runner, place = trial.runner, trial.spec.place("signature")

    def is_unsteady(usual: Run) -> bool:
        """Results that change from one run to the next, such as those of `empty`, can only be told apart by shape."""
        return any(_difference(finish(lens.run(runner, usual.case, {})), usual) for _ in range(3))

    @Stepped
    def check(case: Case) -> Steps[Sequence[Failure]]:
        usual = yield from lens.run(runner, case, {})
        other = yield from lens.run(runner, case, style)
        text = "" if usual.refusal else _difference(other, usual)
        if not text or (not other.refusal and "shape" not in text and is_unsteady(usual)):
            return []
        shown: dict[str, Any] = {"change": with_ties(case, prepared_too=True)} if lens is TIES else {}
        return [Failure("signature", place, f"{way} differs from {usual_way}{lens.where}: {text}", way, shown | style)]

    return check


def _difference(a: Run, b: Run) -> str:
    if a.refusal:
        return f"it raised {a.refusal}"
    if found := gap([a.outputs, a.inputs], [b.outputs, b.inputs], EXACT):
        return found.text
    for ours, theirs in zip(a.outputs, b.outputs, strict=False):
        if isinstance(ours, torch.Tensor) and isinstance(theirs, torch.Tensor) and ours.dtype != theirs.dtype:
            return f"{dtype_name(ours)} against {dtype_name(theirs)}"
    return f"the module is {_described(a.module)}" if _described(a.module) != _described(b.module) else ""


def _described(module: Any) -> str:
    """A default may change what a module learns, and nothing that it returns before it has learnt."""
    return "" if module is None else f"{module.extra_repr()} with {[name for name, _ in module.named_parameters()]}"
