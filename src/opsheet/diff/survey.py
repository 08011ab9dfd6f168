"""Put many calls to both versions, and keep the smallest call for each way in which they differ."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from opsheet.cases import Case
from opsheet.cases.dice import constants
from opsheet.cases.edits import complexity, shapes
from opsheet.diff.candidates import Candidates
from opsheet.diff.change import Change, code
from opsheet.diff.conditions import rules_about_calls
from opsheet.diff.differences import Difference, differences
from opsheet.diff.lowering import minimal
from opsheet.diff.pairing import Crossing
from opsheet.diff.sides import Side, Verdict
from opsheet.report import case_data
from opsheet.rules import RuleError, dtypes
from opsheet.spec import Form, Operator

# The share of the usual effort that each further dtype gets, where the domain or a shape depends on the dtype.
EFFORT_FOR_A_DTYPE = 0.15
STARTS = 3
LARGE = 1000


@dataclass
class Group:
    """The calls that show one change, as cases of the old version, or of the new where only that accepts them."""

    cases: list[Case] = field(default_factory=list)
    dtypes: set[str] = field(default_factory=set)


class Survey:
    def __init__(self, old: Operator, new: Operator) -> None:
        self.old, self.new = Side(old), Side(new)
        self.forward, self.backward = Crossing(self.old, self.new), Crossing(self.new, self.old)
        forms = [*old.forms, *new.forms]
        self.mentioned: list[Any] = constants(rule for form in forms for rule in rules_about_calls(form))
        choices = [
            each for form in forms for argument in form.spec.arguments.values() for each in argument.choices or []
        ]
        self.mentioned += [each for each in choices if type(each) in (int, float, str)]
        self.units = [n for n in self.mentioned if type(n) is int]
        self.by_dtype = any(map(_depends_on_dtype, forms))
        self.valid: dict[Form, list[Case]] = {form: [] for form in forms}
        self.met: dict[tuple[Form, Form], None] = {}
        """The pairs of an old and a new form that took the same call."""
        self.groups: dict[Hashable, Group] = {}
        for crossing in (self.forward, self.backward):
            for form in crossing.source.judges:
                self._explore(crossing, form)

    def changes(self) -> Iterator[Change]:
        for key, group in self.groups.items():
            case = self.smallest(group.cases, partial(self._shows, key))
            found = self._differences(case)[key]
            message = _about_dtypes(found, group.dtypes) if group.dtypes else found.message
            yield Change(found.topic, found.breaking, message, found.place, self.text(case), self.data(case))

    def smallest(self, cases: list[Case], interesting: Callable[[Case], bool]) -> Case:
        """Shrinking can stop short, so it starts from a few cases."""
        starts = sorted(cases, key=_weight)[:STARTS]
        return min((minimal(self.side(c).judges[c.form], c, interesting, self.units) for c in starts), key=_weight)

    def side(self, case: Case) -> Side:
        return self.old if case.form in self.old.judges else self.new

    def text(self, case: Case) -> str:
        return self.side(case).judges[case.form].text(case)

    def data(self, case: Case) -> dict[str, Any]:
        call = self.side(case).judges[case.form].record(case)
        return case_data(call.inputs, call.arguments, call.dtypes)

    def _shows(self, key: Hashable, case: Case) -> bool:
        return key in self._differences(case)

    def _explore(self, crossing: Crossing, form: Form) -> None:
        seen: set[str] = set()
        for candidates in self._candidates(crossing, form):
            for draft in candidates:
                if (key := f"{draft.plain}{draft.dtypes}") not in seen:
                    seen.add(key)
                    with suppress(RuleError):
                        self._note(crossing, draft)

    def _candidates(self, crossing: Crossing, form: Form) -> Iterator[Candidates]:
        """In dtypes that both versions take, so that a dtype that went does not hide every other change."""
        spec, (other, names) = form.spec, crossing.links.get(form, (form, {}))
        ours = dtypes.preferred(spec.dtypes or dtypes.DTYPES)
        computes = sorted(ours, key=lambda dtype: dtype not in (other.spec.dtypes or ours))
        types = {}
        for name, port in spec.inputs.items():
            theirs = other.spec.inputs.get(names.get(name, name))
            if isinstance(port.dtype, list) and theirs and isinstance(theirs.dtype, list):
                types[name] = dtypes.preferred({*port.dtype} & {*theirs.dtype} or port.dtype)[0]
        effort = 1.0
        for compute in self._representatives(computes) if self.by_dtype else computes[:1]:
            candidates = Candidates(crossing.source.judges[form], types, compute, self.mentioned, effort)
            effort = EFFORT_FOR_A_DTYPE if candidates.valid else effort
            yield candidates

    def _representatives(self, computes: list[str]) -> list[str]:
        """One dtype of each kind, and each that a rule names."""
        rules = [rule for form in self.valid for rule in rules_about_calls(form)]
        named = {name for rule in rules for name in rule.names} | {*self.mentioned}
        firsts = {dtypes.KINDS[dtype]: dtype for dtype in reversed(computes)}
        return [dtype for dtype in computes if dtype in named or dtype in firsts.values()]

    def _note(self, crossing: Crossing, draft: Case) -> None:
        own = crossing.source.verdict(draft.form, draft.values, draft.compute)
        if isinstance(own, Case):
            self.valid[own.form].append(own)
        elif isinstance(other := crossing.verdict(draft), Case):
            own = other
        else:
            return
        verdicts, first = self._verdicts(own), own
        if verdicts and isinstance(verdicts[0], Case) and isinstance(verdicts[1], Case):
            own = verdicts[0]
            self.met[own.form, verdicts[1].form] = None
        for key, found in self._compared(verdicts).items():
            # What was reached from the new side counts only if it can be shown again from the case that is kept.
            if own is first or self._shows(key, own):
                group = self.groups.setdefault(key, Group())
                group.cases.append(own)
                group.dtypes |= {found.refusal.dtype} if found.refusal and found.refusal.dtype else set()

    def _verdicts(self, case: Case) -> tuple[Verdict, Verdict] | None:
        """The old and the new verdict on a call that one of them accepts."""
        is_old = self.side(case) is self.old
        other = (self.forward if is_old else self.backward).verdict(case)
        return None if other is None else (case, other) if is_old else (other, case)

    def _compared(self, verdicts: tuple[Verdict, Verdict] | None) -> dict[Hashable, Difference]:
        if not verdicts:
            return {}
        old, new = verdicts
        if isinstance(old, Case):
            names = self.forward.links.get(old.form, (None, {}))[1]
        else:
            assert isinstance(new, Case)
            names = {b: a for a, b in self.backward.links.get(new.form, (None, {}))[1].items()}
        return {found.key: found for found in differences(old, new, names)}

    def _differences(self, case: Case) -> dict[Hashable, Difference]:
        try:
            return self._compared(self._verdicts(case))
        except RuleError:
            return {}


def _weight(case: Case) -> tuple[int, int, int]:
    """Among large calls the number of elements comes first, which shows a limit on it exactly."""
    elements = sum(math.prod(shape) for _, shape in shapes(case.form, case.plain))
    unusual = sum(map(dtypes.PREFERRED.index, case.dtypes.values()))
    return max(elements, LARGE), complexity(case.plain, case.form.spec.signature.defaults), unusual


def _depends_on_dtype(form: Form) -> bool:
    of_outputs = {port.dtype for port in form.spec.outputs.values()}
    rules = [rule for rule in rules_about_calls(form) if rule not in of_outputs]
    return any(".dtype" in rule.text or "promote(" in rule.text or "compute" in rule.names for rule in rules)


def _about_dtypes(found: Difference, names: set[str]) -> str:
    assert found.refusal
    listed, was = ", ".join(dtypes.expand(names)), "were" if len(names) > 1 else "was"
    port = f" for {code(found.refusal.name)}" if found.refusal.name else ""
    before, after = ("accepted", "refused") if found.breaking else ("refused", "accepted")
    return f"{listed} {was} {before}{port} and {'are' if len(names) > 1 else 'is'} now {after}"
