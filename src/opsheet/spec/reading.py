"""One spec file to an operator, with all of its faults."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from opsheet.files import Unreadable, read_text
from opsheet.findings import Finding, Place, did_you_mean
from opsheet.rules.functions import CONSTANTS
from opsheet.spec.consistency import faults_of
from opsheet.spec.document import Node, read_document
from opsheet.spec.merging import extended, varied, without
from opsheet.spec.model import Spec, VariantHeading
from opsheet.spec.operator import Form, Operator
from opsheet.spec.validation import validate

FRAGMENT = re.compile(r"_[^/\\\0]{0,200}\.ya?ml")
MAX_BYTES = 1_000_000
MAX_VARIANTS = 64
MAX_FRAGMENTS = 16
# Said once for the whole page, so a variant cannot change them.
PAGE_KEYS = ("name", "version", "variants", "extends")


def read_file(path: Path) -> str:
    try:
        return read_text(path, MAX_BYTES)
    except OSError as error:
        raise Unreadable(Place(str(path)), f"cannot read the file: {error.strerror}") from None


def read_operator(path: Path, text: str | None = None) -> tuple[Operator | None, list[Finding]]:
    """An operator or findings, never both. With `text`, the file itself is not read and need not exist."""
    findings: list[Finding] = []
    sources: dict[Path, str] = {}
    try:
        forms, top = _forms(read_tree(path, findings, sources, text), path.parent, findings)
    except Unreadable as error:
        return None, [*findings, Finding("invalid-spec", error.place, error.cause)]
    findings += [Finding("invalid-spec", *fault) for fault in _stray_names(forms)]
    if findings or not top:
        return None, sorted(dict.fromkeys(findings), key=lambda finding: finding.place)
    digest = hashlib.sha256("\0".join(sources.values()).replace("\r\n", "\n").lstrip("\ufeff").encode()).hexdigest()
    return Operator(path, forms, top, digest, sources=sources), []


def read_tree(path: Path, findings: list[Finding], sources: dict[Path, str], text: str | None = None) -> Node:
    """The spec laid over its fragments. The text of each file is added to `sources`."""

    def tree(file: Path) -> Node:
        sources[file] = text if file == path and text is not None else read_file(file)
        node, repeats = (_parsed if file == path else _parsed_once)(sources[file], str(file))
        findings.extend(repeats)
        return node

    return _with_fragments(path, tree, [])


def _parsed(text: str, path: str) -> tuple[Node, list[Finding]]:
    findings: list[Finding] = []
    return read_document(text, path, findings), findings


# Many specs extend each fragment.
_parsed_once = lru_cache(maxsize=256)(_parsed)


def _with_fragments(path: Path, tree: Callable[[Path], Node], seen: list[Path]) -> Node:
    node = tree(path)
    wanted = node.value.get("extends")
    if not wanted or wanted.value is None:
        return without(node, "extends")
    result = without(node, "extends")
    for name in reversed(wanted.value if isinstance(wanted.value, list) else [wanted]):
        if not (FRAGMENT.fullmatch(name.text) and (path.parent / name.text).is_file()):
            near = did_you_mean(name.text, (file.name for file in path.parent.glob("_*.y*ml")))
            raise Unreadable(name.mark, f"`extends` names a file beside the spec whose name starts with `_`{near}")
        seen.append(path.parent / name.text)
        if len(seen) > MAX_FRAGMENTS:
            raise Unreadable(name.mark, f"fragments extend each other in a circle, or more than {MAX_FRAGMENTS} times")
        result = extended(_with_fragments(seen[-1], tree, seen), result)
    return result


def _forms(root: Node, folder: Path, findings: list[Finding]) -> tuple[list[Form], Spec | None]:
    listed, top = root.value.get("variants"), without(root, "variants")
    if not listed or not listed.value:
        spec = validate(Spec, top, findings)
        return [_checked(Form(spec), folder, findings)] if spec else [], spec
    if not isinstance(listed.value, list) or not all(isinstance(each.value, dict) for each in listed.value):
        raise Unreadable(listed.mark, "`variants` is a list of partial specs, each with a `title`")
    if len(listed.value) > MAX_VARIANTS:
        raise Unreadable(listed.mark, f"there are more variants than the limit of {MAX_VARIANTS}")
    # Examples belong to the page, so it is enough that one variant has some.
    examples = next((each.value["examples"] for each in [top, *listed.value] if "examples" in each.value), None)
    top = replace(top, value=top.value | {"examples": examples}) if examples else top
    forms = [_checked(form, folder, findings) for variant in listed.value if (form := _variant(top, variant, findings))]
    if not forms:
        return [], None
    first = forms[0].spec
    page = validate(Spec, replace(top, value=first.node.value | _page_keys(top)), [])
    faults: list[Finding] = []
    whole = validate(Spec, top, faults)
    fallback = _checked(Form(whole), folder, faults) if whole else None
    if fallback and not faults and _leave_room(forms, fallback):
        forms.append(fallback)
    return forms, page


def _checked(form: Form, folder: Path, findings: list[Finding]) -> Form:
    findings += [Finding("invalid-spec", *fault) for fault in faults_of(form, folder)]
    return form


def _page_keys(top: Node) -> dict[str, Node]:
    said = {key: top.value[key] for key in ("summary", "category", "signature", "examples") if key in top.value}
    return said | {"description": top.value.get("description", Node(None, top.place))}


def _variant(top: Node, variant: Node, findings: list[Finding]) -> Form | None:
    for key in (key for key in PAGE_KEYS if key in variant.value):
        findings.append(Finding("invalid-spec", variant.value[key].key, f"a variant cannot have `{key}`"))
    own = {key: variant.value[key] for key in ("title", "when") if key in variant.value}
    heading = validate(VariantHeading, replace(variant, value=own), findings)
    spec = validate(Spec, varied(top, without(variant, *own, *PAGE_KEYS)), findings)
    if not (spec and heading):
        return None
    spec.node.value |= own
    return Form(spec, heading.title, heading.when)


def _leave_room(variants: list[Form], top: Form) -> bool:
    """Whether the top level is a form of its own. It is not if a variant is only a fuller account of the same call."""
    return all(variant.when or variant.calls != top.calls for variant in variants)


def _stray_names(forms: list[Form]) -> list[tuple[Place, str]]:
    """`known` and `related` speak of the whole operator, so a name from any form will do."""
    defined = {n for f in forms for n in (*f.spec.inputs, *f.spec.arguments, *f.spec.let, *f.bound_names, "compute")}
    rules = [(each.place("when"), each.when) for f in forms for each in f.spec.related]
    rules += [(each.place("when"), each.when) for f in forms for each in f.spec.known]
    rules += [(r.place("call", name), rule) for f in forms for r in f.spec.related for name, rule in r.call.items()]
    return [
        (place, f"nothing defines `{name}`{did_you_mean(name, defined)}")
        for place, rule in rules
        for name in (rule.names if rule else [])
        if name not in defined and name not in CONSTANTS
    ]
