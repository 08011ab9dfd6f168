"""An input's shape pattern, item by item."""

import ast
from collections.abc import Container
from typing import NamedTuple

from opsheet.rules import Rule, parse_rule


class Item(NamedTuple):
    rule: Rule
    name: str | None
    """The name that it binds, or must agree with. None if the item is computed."""
    run: bool
    """Whether it stands for any number of axes."""


def pattern_items(pattern: Rule, defined: Container[str]) -> list[Item]:
    """`defined` holds the names that a pattern cannot bind: ports, arguments and `let` names."""
    entries = pattern.tree.elts if isinstance(pattern.tree, ast.List) else [ast.Starred(pattern.tree)]
    items = []
    for entry in entries:
        inner = entry.value if isinstance(entry, ast.Starred) else entry
        name = inner.id if isinstance(inner, ast.Name) and inner.id not in defined else None
        rule = Rule(inner, [name]) if name else parse_rule(Rule(inner, []).text)
        items.append(Item(rule, name, run=inner is not entry))
    return items
