"""The operator × dtype × platform table: records merged with what the specs declare."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from opsheet.files import Unreadable
from opsheet.findings import Finding
from opsheet.records.claims import claims_digest
from opsheet.records.file import Entry, Record, Run, read_record
from opsheet.records.names import covers, declared_for, declared_products, folded, same_platform
from opsheet.records.places import absolute, name_in, record_folders, records_in
from opsheet.rules.dtypes import DTYPES
from opsheet.spec import Catalogue, Library, Operator

State = Literal["works", "partial", "fails", "declared", "untested", "stale"]
LABELS: dict[State, str] = {
    "works": "works",
    "partial": "partial",
    "fails": "fails",
    "declared": "declared only",
    "untested": "untested",
    "stale": "stale",
}


class Source(NamedTuple):
    platform: str
    path: Path
    identity: str
    run: Run
    entry: Entry


@dataclass
class Row:
    """One operator on one platform."""

    platform: str
    declared: list[str]
    """The dtypes that the spec declares for it."""
    source: Source | None = None
    stale: bool = False
    """Whether the run was made from a spec with other claims."""

    @property
    def run(self) -> Run | None:
        return self.source.run if self.source else None

    @property
    def entry(self) -> Entry | None:
        return self.source.entry if self.source else None

    @property
    def cells(self) -> dict[str, State]:
        """For each of the twelve dtypes."""
        cells: dict[str, State] = {dtype: "declared" if dtype in self.declared else "untested" for dtype in DTYPES}
        for dtype, state in (self.entry.states if self.entry else {}).items():
            cells[dtype] = "stale" if self.stale else state
        return cells


@dataclass
class Support:
    rows: dict[Operator, list[Row]] = field(default_factory=dict)
    """For each operator: the platforms that it declares, then every other that its library has a record of."""
    findings: list[Finding] = field(default_factory=list)


def load_support(catalogue: Catalogue) -> Support:
    """Find the records of the catalogue's libraries. Its findings are unreadable records, and contradictions."""
    support, listed = Support(), cache(records_in)
    records: dict[Path, Record | None] = {}
    spellings: dict[str, str] = {}

    @cache
    def sources_of(library: Library) -> dict[str, list[Source]]:
        sources: dict[str, list[Source]] = {}
        for path in (path for folder in record_folders(library.folder) for path in listed(folder)):
            if absolute(path) not in records:
                records[absolute(path)] = _read(path, support)
            for source in _sources(records[absolute(path)], path, library):
                sources.setdefault(source.identity.partition("@")[0], []).append(source)
        return sources

    @cache
    def platforms_of(library: Library) -> list[str]:
        return sorted({source.platform for each in sources_of(library).values() for source in each})

    for operator in catalogue.operators:
        library, products = catalogue.library_of(operator), declared_products(operator)
        names = [spellings.setdefault(folded(name), name) for name in (*products, *platforms_of(library))]
        # An entry for a version that the library no longer has stands in, as stale, for the version that replaced it.
        sources = [
            source
            for source in sources_of(library).get(operator.name, [])
            if source.identity == operator.identity or source.identity not in library.names
        ]
        rows = [_row(operator, name, declared_for(name, products) or [], sources) for name in dict.fromkeys(names)]
        support.rows[operator] = rows
        support.findings += [finding for row in rows for finding in _contradictions(operator, row)]
    return support


def _read(path: Path, support: Support) -> Record | None:
    try:
        return read_record(path)
    except Unreadable as error:
        support.findings.append(Finding("invalid-record", error.place, error.cause))
        return None


def _sources(record: Record | None, path: Path, library: Library) -> Iterator[Source]:
    if record:
        prefix = f"{name_in(record, path, library.folder)}/"
        for key, run, entry in record.entries():
            if key.startswith(prefix):
                yield Source(record.platform, path, key.removeprefix(prefix), run, entry)


def _row(operator: Operator, platform: str, declared: list[str], sources: list[Source]) -> Row:
    sources = [source for source in sources if same_platform(source.platform, platform)]
    if not sources:
        return Row(platform, declared)
    digest = claims_digest(operator)

    def is_fresh(source: Source) -> bool:
        return source.identity == operator.identity and source.entry.claims == digest

    # Of two runs on one day, nothing says which was later, so the one that promises less counts.
    best = max(sources, key=lambda source: (is_fresh(source), source.run.date, -len(source.entry.works)))
    return Row(platform, declared, best, stale=not is_fresh(best))


def _contradictions(operator: Operator, row: Row) -> Iterator[Finding]:
    """A platform may do more than is declared for it, and no less."""
    if not row.source:
        return
    cells, source = row.cells, row.source
    by_form = [
        [entry for entry in form.spec.platforms if any(covers(name, row.platform) for name in entry.products)]
        for form in operator.forms
    ]
    everywhere = {dtype for dtype in DTYPES if all(any(dtype in e.dtypes for e in entries) for entries in by_form)}
    for place, declared in {entry.place("dtypes"): entry.dtypes for each in by_form for entry in each}.items():
        fails = [dtype for dtype in declared if cells[dtype] == "fails"]
        partial = [dtype for dtype in declared if cells[dtype] == "partial" and dtype in everywhere]
        facts = [f"{', '.join(each)} as {word}" for each, word in ((fails, "failing"), (partial, "partial")) if each]
        if facts:
            cause = f" (its findings: {', '.join(source.entry.findings)})" if source.entry.findings else ""
            message = f"the spec declares dtypes for `{row.platform}` that do not work there: "
            message += f"the run of {source.run.date} in {source.path} has {' and '.join(facts)}{cause}"
            yield Finding("platform", place, message, operator.identity)
