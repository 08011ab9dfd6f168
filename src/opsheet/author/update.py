"""Rewrite the stated results of examples to what their runs gave. Rules and constraints are never touched."""

import difflib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from opsheet.author.splice import BREAK, Edit, Source
from opsheet.evidence import ExampleEvidence, tidy
from opsheet.files import BOM, write_atomically
from opsheet.findings import CannotRun, Place
from opsheet.pipeline import Run
from opsheet.resolve import company_of
from opsheet.resolve.program import MALFORMED
from opsheet.rules import show
from opsheet.spec.document import Node, read_document
from opsheet.spec.model import Example
from opsheet.spec.reading import read_file
from opsheet.verify.job import Outcome

RESULTS = ("prints", "raises", "output", "parameter_count")
# These say that the example itself is broken. Stating one as its result would hide that.
MISTAKES = ("NameError", "ImportError", "ModuleNotFoundError", "SyntaxError", MALFORMED)


def update_examples(run: Run) -> str:
    """Rewrites the files, and gives a unified diff of what changed: empty if nothing did."""
    sources = {path: text for outcome in run.outcomes for path, text in outcome.operator.sources.items()}
    texts = {path: _rewritten(path, sources[path], edits) for path, edits in _agreed_edits(run).items()}
    for path in texts:
        if read_file(path) != sources[path]:
            raise CannotRun(f"{path}: the file was edited during the run, so nothing was updated; run again")
    for path, text in texts.items():
        write_atomically(path, text)
    return "".join(_diff(path, sources[path], text) for path, text in texts.items())


def _agreed_edits(run: Run) -> dict[Path, list[Edit]]:
    """An example in a fragment belongs to several operators. It is rewritten only if all of them gave one result."""
    proposed = {outcome.operator: list(_proposals(run, outcome)) for outcome in run.outcomes}
    votes: dict[Place, list[Edit | None]] = {}
    for operator in (each for library in run.catalogue.libraries.values() for each in library.operators):
        own = {edit.owner.value[edit.key].key: edit for edit in proposed.get(operator, [])}
        for example in operator.examples:
            for place in (node.key for key, node in example.node.value.items() if key in RESULTS):
                votes.setdefault(place, []).append(own.get(place))
    agreed: dict[Path, list[Edit]] = {}
    for place, (first, *others) in votes.items():
        if first and all(other and other.value == first.value for other in others):
            agreed.setdefault(Path(place.path), []).append(first)
    return agreed


def _proposals(run: Run, outcome: Outcome) -> Iterator[Edit]:
    wrong = {finding.place for finding in outcome.findings if finding.kind == "example"}
    seen = outcome.evidence.examples if outcome.evidence else []
    for example, evidence in zip(outcome.operator.examples, seen, strict=False):
        stated = example.node.value
        keys = [key for key in RESULTS if key in stated and (example.place(key) in wrong or stated[key].value is None)]
        if not keys or evidence.raised in MISTAKES:
            continue
        # A program's error comes from the rules alone, so it is no better than they are.
        trusted = example.code is not None or all(finding.kind == "example" for finding in outcome.findings)
        if "raises" in keys and example.raises and trusted:
            yield Edit(example.node, "raises", evidence.raised or None)
        if example.code is not None:
            yield from _printed(example, evidence)
        elif evidence.bindings:  # The real run agreed with the rules.
            output = show(company_of(outcome.operator, run.catalogue).trace(example).output)
            values = {"output": output, "parameter_count": evidence.parameter_count}
            yield from (Edit(example.node, key, values[key], is_rule=True) for key in keys if values.get(key))


def _printed(example: Example, evidence: ExampleEvidence) -> Iterator[Edit]:
    """Code that raised, and was not meant to, stopped before it had printed everything."""
    ended = example.raises or not evidence.raised
    if "prints" in example.node.value and ended and tidy(example.prints or "") != evidence.printed:
        yield Edit(example.node, "prints", evidence.printed)


def _rewritten(path: Path, text: str, edits: list[Edit]) -> str:
    source = Source(text)
    new = source.edited(filter(source.can_edit, edits))
    if _without_results(read_document(new, str(path), [])) != _without_results(read_document(text, str(path), [])):
        raise CannotRun(f"{path}: its results cannot be rewritten without changing something else; edit it by hand")
    return new


def _without_results(node: Node, within: str = "") -> Any:
    if isinstance(node.value, dict):
        kept = (key for key in node.value if within != "examples" or key not in RESULTS)
        return {key: _without_results(node.value[key], key) for key in kept}
    return [_without_results(item, within) for item in node.value] if isinstance(node.value, list) else node.text


def _diff(path: Path, old: str, new: str) -> str:
    before, after = (BREAK.split(text.removeprefix(BOM).rstrip("\r\n")) for text in (old, new))
    return "".join(f"{line}\n" for line in difflib.unified_diff(before, after, str(path), str(path), lineterm=""))
