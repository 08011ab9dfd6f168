"""Load, verify (or reuse), render, scan: the one place that joins them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from opsheet.damage.scan import scan_text
from opsheet.findings import Finding
from opsheet.pages import Layout, Site, sheets_of
from opsheet.progress import track
from opsheet.records import load_support
from opsheet.resolve import Company, check_operator, company_of
from opsheet.spec import Catalogue, Operator, load_catalogue
from opsheet.verify.cache import Cache
from opsheet.verify.job import Outcome, Settings, verify_companies


@dataclass
class Run:
    catalogue: Catalogue
    outcomes: list[Outcome]
    """In the order of the catalogue's operators."""
    companies: dict[Operator, Company]

    @property
    def findings(self) -> list[Finding]:
        return [*self.catalogue.findings, *(finding for outcome in self.outcomes for finding in outcome.findings)]

    @property
    def summary(self) -> dict[str, int]:
        evidence = [outcome.evidence for outcome in self.outcomes if outcome.evidence]
        examples, cases = sum(len(each.examples) for each in evidence), sum(each.cases for each in evidence)
        return {"operators": len(self.catalogue.files), "examples": examples, "cases": cases}


def verify_specs(paths: Iterable[Path], settings: Settings, *, reuse: bool = False) -> Run:
    """With `reuse`, evidence that is still current stands in for a run, and torch is not imported unless needed."""
    catalogue, cache = load_catalogue(paths), Cache(settings)
    companies = {operator: company_of(operator, catalogue) for operator in catalogue.operators}
    outcomes = {operator: outcome for operator, each in companies.items() if reuse and (outcome := cache.load(each))}
    resolved = {operator: check_operator(each) for operator, each in companies.items() if operator not in outcomes}
    running = verify_companies([companies[operator] for operator in resolved], settings)
    for outcome in track(running, len(resolved), "Verifying"):
        operator = outcome.operator
        outcome.findings = sorted([*resolved[operator], *outcome.findings], key=lambda finding: finding.place)
        outcomes[operator] = outcome
        if settings.only is None or outcome.findings:
            cache.store(companies[operator], outcome)
    return Run(catalogue, [outcomes[operator] for operator in catalogue.operators], companies)


def plan_site(run: Run, layout: Layout, earlier: Site | None = None) -> Site:
    """The pages of the operators that have no finding, scanned and not yet written.

    A preview passes its `earlier` site, whose pages keep their addresses while their specs are being mended.
    """
    support = load_support(run.catalogue)
    contradicted = {(Path(finding.place.path).parent, finding.operator) for finding in support.findings}
    clean = [each for each in run.outcomes if not each.findings]
    clean = [each for each in clean if (each.operator.path.parent, each.operator.identity) not in contradicted]
    verified = {each.operator: each.evidence for each in clean if each.evidence}
    sheets = sheets_of(run.catalogue, [(run.companies[each], seen) for each, seen in verified.items()], support)
    failing, pages = set(run.catalogue.files) - {each.path for each in verified}, {sheet.page for sheet in sheets}
    kept = [sheet for sheet in earlier.sheets if sheet.operator.path in failing] if earlier else []
    withheld = [sheet for sheet in kept if sheet.page not in pages]
    site = Site(sheets, list(run.catalogue.libraries.values()), layout, scan_page, withheld)
    site.findings += [finding for finding in support.findings if finding not in run.findings]
    return site


def scan_page(text: str, path: str) -> list[Finding]:
    return scan_text(text, path, certain_only=True)
