"""Which form of one version stands for which of the other, and which parameter for which."""

from inspect import Parameter
from itertools import product

from opsheet.cases import Case
from opsheet.diff.sides import Side, Verdict, names_of, same_layout
from opsheet.resolve import Values
from opsheet.spec import Form
from opsheet.spec.signature import REQUIRED

Names = dict[str, str]


class Crossing:
    """Carries the calls of one version over to the other."""

    def __init__(self, source: Side, target: Side) -> None:
        self.source, self.target = source, target
        self.links: dict[Form, tuple[Form, Names]] = {}
        """A form with no link is an overload that the other version lacks."""
        for form in source.judges:
            other = _counterpart(form, list(target.judges))
            if same_layout(_counterpart(other, list(source.judges)), form):
                self.links[form] = other, matched_names(form, other)

    def verdict(self, case: Case, omitted: str = "") -> Verdict | None:
        """None if the call cannot be put to the other signature, which is then reported as a change of its own."""
        if case.form not in self.links:
            return self.target.verdict(case.form, case.values, case.compute)
        (other, names), defaults = self.links[case.form], case.form.spec.signature.defaults
        if any(name not in names and value != defaults.get(name, REQUIRED) for name, value in case.values.items()):
            return None
        carried = {names[name]: value for name, value in case.values.items() if name in names and name != omitted}
        signature = other.spec.signature
        values: Values = signature.defaults | ({signature.variadic: []} if signature.variadic else {}) | carried
        if len(values) < len(signature.parameters):
            return None
        return self.target.verdict(other, values, case.compute)


def matched_names(ours: Form, theirs: Form) -> Names:
    """A name that went is renamed if one of its sort came: at its position, or else with its type and default."""
    mine, others = names_of(ours), names_of(theirs)
    names = {name: name for name in mine if name in others}
    for alike in (_same_position, _same_traits):
        for name, other in product(mine, others):
            if name not in names and other not in names.values() and alike(ours, name, theirs, other):
                names[name] = other
    return names


def _same_position(ours: Form, name: str, theirs: Form, other: str) -> bool:
    if (name in ours.spec.arguments) != (other in theirs.spec.arguments):
        return False
    mine, others = positional(ours), positional(theirs)
    return name in mine and other in others and mine.index(name) == others.index(other)


def _same_traits(ours: Form, name: str, theirs: Form, other: str) -> bool:
    return _traits(ours, name) == _traits(theirs, other)


def positional(form: Form) -> list[str]:
    return [name for name, each in form.spec.signature.parameters.items() if each.kind is not Parameter.KEYWORD_ONLY]


def _traits(form: Form, name: str) -> tuple[object, ...]:
    argument = form.spec.arguments.get(name)
    return argument is None, argument and argument.type, form.spec.signature.parameters[name].default


def _counterpart(form: Form, others: list[Form]) -> Form:
    def likeness(other: Form) -> tuple[object, ...]:
        ours, theirs = ({(name, repr(_traits(f, name)[:2])) for name in names_of(f)} for f in (form, other))
        titled, same_when = form.title == other.title, str(form.when) == str(other.when)
        return titled and bool(form.title), -len(ours ^ theirs), form.calls == other.calls, same_when, titled

    return max(others, key=likeness)
