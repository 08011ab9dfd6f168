"""One verified operator, with all that its page says."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from opsheet.evidence import Comparison, Discrepancy, Evidence, FormEvidence
from opsheet.pages.behaviour import traits
from opsheet.pages.examples import Worked, first_call
from opsheet.pages.facts import FormFacts
from opsheet.pages.picture import Figure, figure_of
from opsheet.pages.rulebook import rulebook
from opsheet.records import Row, Support
from opsheet.resolve import Company
from opsheet.spec import Catalogue, Library, Operator
from opsheet.spec.model import Known, Related


def page_of(operator: Operator) -> str:
    return f"{operator.library}/{operator.slug}.md"


@dataclass(eq=False)
class Sheet:
    company: Company
    library: Library
    evidence: Evidence
    versions: list[Operator]
    """All that the library keeps of this operator, oldest first."""
    support: list[Row]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sheet) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    @property
    def operator(self) -> Operator:
        return self.company.operator

    @property
    def page(self) -> str:
        return page_of(self.operator)

    @property
    def title(self) -> str:
        """An older version carries its number."""
        operator = self.operator
        return operator.name if self.library.names[operator.name] is operator else operator.identity

    @cached_property
    def digest(self) -> str:
        """Changes with anything of the operator's own that the page shows."""
        specs = [(each.digest, page_of(each)) for each in [*self.company.operators, *self.versions]]
        said = [specs, self.library.title, self.library.info.dtype_names, self.evidence.model_dump_json()]
        runs = [(row.platform, row.cells, row.run and row.run.heading, row.entry) for row in self.support]
        return hashlib.sha256(repr([said, runs]).encode()).hexdigest()

    @cached_property
    def forms(self) -> list[FormFacts]:
        """The top level comes first, unless its variants take every call."""
        forms, known = self.operator.forms, {each.kind for each in self.operator.known}
        pairs = list(zip(forms, self.evidence.forms or [FormEvidence() for _ in forms], strict=True))
        # A variant for `mode == 'a'` never sees `mode` left out, but another with its signature does.
        defaults: dict[str, list[str]] = defaultdict(list)
        for form, seen in pairs:
            defaults[form.spec.signature.text] += seen.defaults
        return [
            FormFacts(form, seen, known, defaults[form.spec.signature.text])
            for form, seen in sorted(pairs, key=lambda pair: bool(pair[0].title))
            if form.title or seen.cases or not self.evidence.cases
        ]

    @cached_property
    def examples(self) -> list[Worked]:
        pairs = zip(self.operator.examples, self.evidence.examples, strict=True)
        return [Worked(self.company, example, seen) for example, seen in pairs]

    @property
    def figure(self) -> Figure | None:
        return figure_of(self.evidence.picture) if self.evidence.picture else None

    @property
    def comparisons(self) -> list[tuple[Related, Operator, Comparison | None]]:
        seen = dict(enumerate(self.evidence.comparisons))
        related = enumerate(self.operator.related)
        return [(each, self.company.related[each.operator], seen.get(index)) for index, each in related]

    @property
    def discrepancies(self) -> list[tuple[Known, Discrepancy | None]]:
        seen = dict(enumerate(self.evidence.known))
        return [(known, seen.get(index)) for index, known in enumerate(self.operator.known)]

    @cached_property
    def traits(self) -> dict[str, list[str]]:
        return traits(self.forms)

    @property
    def own_names(self) -> frozenset[str]:
        specs = [form.spec for form in self.operator.forms]
        return frozenset(name for spec in specs for name in (*spec.inputs, *spec.outputs, *spec.arguments, *spec.let))

    @property
    def calculator(self) -> dict[str, Any]:
        return {"forms": rulebook(self.operator), "start": first_call(self.company, self.examples, self.evidence)}


def sheets_of(catalogue: Catalogue, verified: Iterable[tuple[Company, Evidence]], support: Support) -> list[Sheet]:
    versions = defaultdict(list)
    for library in catalogue.libraries.values():
        for operator in sorted(library.operators, key=lambda each: each.version):
            versions[library, operator.name].append(operator)
    sheets = []
    for company, evidence in verified:
        operator, library = company.operator, catalogue.library_of(company.operator)
        sheets.append(Sheet(company, library, evidence, versions[library, operator.name], support.rows[operator]))
    return sheets
