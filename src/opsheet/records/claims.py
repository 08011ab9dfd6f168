"""A digest of what a spec claims about its calls, which its wording does not change.

Stored records hold this digest, so it must stay the same in later releases. A key at its default is left out for
that reason: a key added to the format then changes the digest only of the specs that use it.
"""

import ast
import hashlib
import json
from typing import Any

from opsheet.rules import Rule
from opsheet.spec import Form, Operator
from opsheet.spec.fields import Part
from opsheet.spec.prototypes import Prototype
from opsheet.spec.signature import Signature

WORDING = {"summary", "category", "description", "layout", "reason"}
# `platforms` is what a record is checked against, so correcting it must not make that record stale.
NOT_OF_CALLS = {"name", "version", "examples", "related", "sample", "platforms", "interfaces"}
PYTHON = {"holds", "prepare"}


def claims_digest(operator: Operator) -> str:
    text = json.dumps([_form(form) for form in operator.forms], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _form(form: Form) -> dict[str, Any]:
    spec = form.spec
    claims = {key: _plain(value) for key, value in _stated(spec).items() if key not in NOT_OF_CALLS}
    prototypes = [_plain(interface.prototype) for interface in spec.interfaces]
    return claims | {"when": _plain(form.when), "order": list(spec.outputs), "prototypes": prototypes}


def _stated(part: Part) -> dict[str, Any]:
    fields = type(part).model_fields
    stated = {key: value for key, value in vars(part).items() if key not in WORDING and value != fields[key].default}
    return {key: ast.unparse(ast.parse(value)) if key in PYTHON else value for key, value in stated.items()}


def _plain(value: Any) -> Any:
    match value:
        case Part():
            return _plain(_stated(value))
        case dict():
            return {key: _plain(item) for key, item in value.items()}
        case list():
            return list(map(_plain, value))
        case Rule():
            return value.text
        case Signature():
            return [[[name, each.kind.name] for name, each in value.parameters.items()], value.defaults]
        case Prototype():
            return [value.name, value.returns, [parameter.type for parameter in value.parameters]]
    return value
