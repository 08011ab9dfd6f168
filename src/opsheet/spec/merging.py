"""Lay one partial spec over another: a variant over the top level, or a spec over the fragment that it extends."""

from contextlib import suppress
from dataclasses import replace

from opsheet.spec.document import Node
from opsheet.spec.signature import parse_signature

ADDED_TO_FRAGMENT = ("constraints", "laws", "examples", "related", "known")


def merged(under: Node, over: Node) -> Node:
    """Mappings merge key by key, `null` removes a key, and anything else replaces what was there."""
    if not (isinstance(under.value, dict) and isinstance(over.value, dict)):
        return over
    pairs = dict(under.value)
    for key, node in over.value.items():
        if key in pairs and node.value is None:
            del pairs[key]
        else:
            pairs[key] = merged(pairs[key], node) if key in pairs else node
    return replace(over, value=pairs)


def extended(fragment: Node, spec: Node) -> Node:
    result = merged(fragment, spec)
    for key in ADDED_TO_FRAGMENT:
        shared, own = fragment.value.get(key), spec.value.get(key)
        if shared and own and isinstance(shared.value, list) and isinstance(own.value, list):
            result.value[key] = replace(own, value=shared.value + own.value)
    return result


def varied(top: Node, variant: Node) -> Node:
    """The whole spec of a variant. It inherits no port or argument that it has no use for."""
    outputs = _names(variant, "outputs")
    unwanted = {
        "inputs": _names(variant, "arguments") - _names(variant, "inputs"),
        "arguments": _names(variant, "inputs") - _names(variant, "arguments"),
        "outputs": _names(top, "outputs") - outputs if outputs - _names(top, "outputs") else set(),
        "sample": set(),
    }
    with suppress(ValueError):
        if "signature" in variant.value or "signature" in top.value:
            kept = parse_signature((variant.value.get("signature") or top.value["signature"]).text).parameters
            worked_out = {name for name in _names(top, "arguments") if "value" in _names(top.find("arguments"), name)}
            absent = (_names(top, "inputs") | _names(top, "arguments")) - worked_out - set(kept)
            for section in ("inputs", "arguments", "sample"):
                unwanted[section] |= absent
    sections = {key: without(top.value[key], *names) for key, names in unwanted.items() if key in top.value}
    return merged(replace(top, value=top.value | sections), variant)


def without(node: Node, *keys: str) -> Node:
    if not isinstance(node.value, dict):
        return node
    return replace(node, value={key: child for key, child in node.value.items() if key not in keys})


def _names(node: Node, section: str) -> set[str]:
    found = node.value.get(section)
    return set(found.value) if found and isinstance(found.value, dict) else set()
