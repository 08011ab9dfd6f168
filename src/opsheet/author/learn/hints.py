"""The values that `--like` gives, as part of a call."""

from typing import Any

from opsheet.author.job import Like
from opsheet.author.learn.parameters import INPUTS, CannotDraft, Roles
from opsheet.author.learn.subject import Subject
from opsheet.cases.case import Plain
from opsheet.findings import did_you_mean
from opsheet.rules import dtypes
from opsheet.spec.consistency import type_of

BY_KIND = {0: "mask", 1: "index"}


def hinted(subject: Subject, like: dict[str, Like]) -> tuple[Plain, Roles]:
    """The values, and the roles that they settle."""
    parameters = {each.name: each for each in subject.parameters}
    roles = {}
    for name, (value, dtype) in like.items():
        if name not in parameters:
            raise CannotDraft(f"--like names `{name}`, which is no parameter{did_you_mean(name, parameters)}")
        if dtype:
            if type_of(value) != "ints":
                raise CannotDraft(f"--like gives `{name}` a dtype, so it needs one shape in whole numbers")
            roles[name] = BY_KIND.get(dtypes.KINDS[dtype], "tensor")
        elif value is not None:
            fitting = (role for role in parameters[name].roles if _fits(value, role))
            roles[name] = next(fitting, "") or type_of(value) or ""
            if roles[name] in ("", "floats"):
                raise CannotDraft(f"--like gives `{name}` a value of a type that cannot be drafted")
    return {name: each.value for name, each in like.items()}, roles


def _fits(value: Any, role: str) -> bool:
    if role == "tensors":
        return isinstance(value, list) and bool(value) and all(type_of(each) == "ints" for each in value)
    wanted = "ints" if role in INPUTS else "str" if role == "dtype" else role
    return type_of(value) == wanted or (type_of(value), role) == ("int", "float")
