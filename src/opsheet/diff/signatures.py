"""Changes to how an operator is called: its parameters' names, order, kinds and defaults."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from inspect import Parameter

from opsheet.cases import Case
from opsheet.diff.change import Change, Topic, code
from opsheet.diff.differences import differences
from opsheet.diff.pairing import positional
from opsheet.diff.sides import Refusal, Verdict
from opsheet.diff.survey import Survey
from opsheet.rules import RuleError, show
from opsheet.spec import Form
from opsheet.spec.signature import REQUIRED

Test = Callable[[Case], bool]

BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)


class Signatures:
    def __init__(self, survey: Survey, old: Form) -> None:
        self.survey, self.old = survey, old
        self.new, self.names = survey.forward.links[old]
        self.before, self.after = old.spec.signature.parameters, self.new.spec.signature.parameters

    def changes(self) -> Iterator[Change]:
        for name in self.before:
            if name in self.names:
                yield from self._passing(self.before[name], self.after[self.names[name]])
                yield from self._default(self.before[name], self.after[self.names[name]])
            else:
                yield self._change(f"the parameter {code(name)} is gone", self.old, True, shown=[name])
        for name in (name for name in self.after if name not in self.names.values()):
            if self.after[name].default is REQUIRED and self.after[name].kind is not Parameter.VAR_POSITIONAL:
                yield self._change(f"there is a new required parameter {code(name)}", self.old, True)
            else:
                yield self._change(f"there is a new optional parameter {code(name)}", self.new, False, shown=[name])
        yield from self._order()

    def _passing(self, a: Parameter, b: Parameter) -> Iterator[Change]:
        if a.name != b.name:
            message = f"the parameter {code(a.name)} is now named {code(b.name)}"
            yield self._change(message, self.old, a.kind in BY_NAME, shown=[a.name])
        if a.kind != b.kind:
            message = f"{code(b.name)} was {a.kind.description} and is now {b.kind.description}"
            breaking = b.kind is not Parameter.POSITIONAL_OR_KEYWORD or a.kind is Parameter.VAR_POSITIONAL
            form, name, lacking = (self.old, a.name, b.kind) if breaking else (self.new, b.name, a.kind)
            through = positional(form).index(name) + 1 if lacking is Parameter.KEYWORD_ONLY else 0
            yield self._change(message, form, breaking, shown=[name], by_position=through)
        was, now = self.old.spec.arguments.get(a.name), self.new.spec.arguments.get(b.name)
        if was and now and was.forward != now.forward:
            message = f"{code(b.name)} now goes to the module's {'call' if now.forward else 'constructor'}"
            yield self._change(message, self.old, True, shown=[a.name])

    def _default(self, a: Parameter, b: Parameter) -> Iterator[Change]:
        def left_out(parameter: Parameter) -> Test:
            return lambda case: repr(case.plain[parameter.name]) == repr(parameter.default)

        if a.default is REQUIRED and b.default is not REQUIRED:
            message = f"{code(b.name)} was required and now defaults to {code(show(b.default))}"
            yield self._change(message, self.new, False, left_out(b), topic="default")
        elif a.default is not REQUIRED and b.default is REQUIRED:
            message = f"{code(b.name)} defaulted to {code(show(a.default))} and is now required"
            yield self._change(message, self.old, True, left_out(a), topic="default")
        elif repr(a.default) != repr(b.default):
            cases = list(filter(left_out(a), self.survey.valid[self.old]))

            def shows(case: Case) -> bool:
                return left_out(a)(case) and self._other_results(case, a.name)

            # `1` and `1.0` differ only through a dtype rule, and `1` and `[1, 1]` not at all under a `length`.
            alike = a.default == b.default or (cases and all(self._same_to_rules(case, a.name) for case in cases))
            if not alike or any(map(shows, cases)):
                was, now = code(show(a.default)), code(show(b.default))
                message = f"the default of {code(b.name)} was {was} and is now {now}"
                yield self._change(message, self.old, True, shows, left_out(a), topic="default")

    def _with_each_default(self, case: Case, name: str) -> list[Verdict]:
        """The new version's verdicts on the old default and on its own, which no other change can set apart."""
        with suppress(RuleError):
            return [each for omitted in ("", name) if (each := self.survey.forward.verdict(case, omitted))]
        return []

    def _other_results(self, case: Case, name: str) -> bool:
        verdicts = self._with_each_default(case, name)
        return len(verdicts) == 2 and bool(differences(verdicts[0], verdicts[1], {}))

    def _same_to_rules(self, case: Case, name: str) -> bool:
        key, verdicts = self.names[name], self._with_each_default(case, name)
        with suppress(RuleError):
            seen = [each.scope[key] if isinstance(each, Case) else Refusal for each in verdicts]
            return len(seen) == 2 and seen[0] == seen[1]
        return False

    def _order(self) -> Iterator[Change]:
        before, after = positional(self.old), positional(self.new)
        kept = {name: after.index(self.names[name]) for name in before if self.names.get(name) in after}
        if moved := [name for name, position in kept.items() if position != before.index(name)]:
            message = f"the order was {code(', '.join(before))} and is now {code(', '.join(after))}"

            def told_apart(case: Case) -> bool:
                return len({repr(case.plain[name]) for name in moved}) == len(moved)

            yield self._change(message, self.old, True, told_apart, by_position=before.index(moved[-1]) + 1)

    def _change(
        self,
        message: str,
        form: Form,
        breaking: bool,
        *tests: Test,
        topic: Topic = "signature",
        shown: Collection[str] = (),
        by_position: int = 0,
    ) -> Change:
        """With the smallest call of the form that passes the first of the tests that any call does."""
        place, defaults = self.new.spec.place("signature"), form.spec.signature.defaults

        def given(case: Case) -> bool:
            return all(case.plain[name] != defaults.get(name, REQUIRED) for name in shown)

        for test in (*tests, given, lambda _: True):
            if cases := list(filter(test, self.survey.valid[form])):
                case = self.survey.smallest(cases, test)
                call = _spelt(self.survey.side(case).operator.name, case, shown, by_position)
                return Change(topic, breaking, message, place, call, self.survey.data(case))
        return Change(topic, breaking, message, place)


def _spelt(operator: str, case: Case, shown: Collection[str], by_position: int) -> str:
    defaults, parts = case.form.spec.signature.defaults, []
    for position, (name, value) in enumerate(case.plain.items()):
        dtype = case.dtypes.get(name, "") if value is not None else ""
        text = ("" if dtype == "float32" else dtype) + show(value)
        if position < by_position:
            parts.append(text)
        elif name in shown or name not in defaults or repr(value) != repr(defaults[name]):
            parts.append(f"{name}={text}")
    return f"{operator}({', '.join(parts)})"
