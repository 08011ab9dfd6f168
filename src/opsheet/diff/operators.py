"""Every change between two versions of one operator."""

from opsheet.diff.change import Change
from opsheet.diff.promises import platforms, promises
from opsheet.diff.signatures import Signatures
from opsheet.diff.survey import Survey
from opsheet.spec import Form, Operator


def changes_between(old: Operator, new: Operator) -> list[Change]:
    """Breaking changes first. The same two specs always give the same list."""
    if old.digest == new.digest or old is new:
        return []
    changes = list(platforms(old, new))
    if list(map(_rules, old.forms)) == list(map(_rules, new.forms)):
        pairs = list(zip(old.forms, new.forms, strict=True))
    else:
        survey = Survey(old, new)
        changes += [change for form in survey.forward.links for change in Signatures(survey, form).changes()]
        changes += survey.changes()
        pairs = list(survey.met) or [(form, other) for form, (other, _) in survey.forward.links.items()]
    changes += [change for pair in pairs for change in promises(*pair)]
    # Variants inherit from the top level, so each of them shows a change that was made there.
    distinct = {(change.message, change.place): change for change in changes}
    return sorted(distinct.values(), key=lambda change: (not change.breaking, change.place))


def _rules(form: Form) -> object:
    """Equal for two forms if only words changed, so that no search is needed."""
    spec = form.spec
    parts = [*spec.inputs.items(), *spec.outputs.items(), *spec.arguments.items(), *(spec.parameters or {}).items()]
    fields = [
        (name, {k: v for k, v in vars(part).items() if k not in ("description", "layout")}) for name, part in parts
    ]
    constraints = [each.require for each in spec.constraints]
    return repr([spec.signature.binder, fields, spec.let, constraints, spec.dtypes, form.when, spec.parameters is None])
