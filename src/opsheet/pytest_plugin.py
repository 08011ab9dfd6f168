"""`pytest --opsheet`: one item for each example and each sweep.

Every pytest run imports this module, so it imports nothing of opsheet's until it is asked to collect.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from opsheet.findings import Finding, Place
    from opsheet.resolve import Company
    from opsheet.verify.pool import Pool

SPEC_KEY = re.compile(rb"(^|\A\xef\xbb\xbf)\W*(signature|extends|variants)['\"]?\s*:", re.MULTILINE)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("opsheet")
    group.addoption("--opsheet", action="store_true", help="Verify operator specs: each example, and each sweep.")
    group.addoption("--opsheet-cases", type=int, default=1000, metavar="N", help="Valid cases for each sweep (1,000).")
    group.addoption("--opsheet-seed", type=int, default=0, metavar="S", help="The same seed gives the same cases (0).")
    group.addoption("--opsheet-timeout", type=float, default=10, metavar="S", help="Seconds for one call (10).")
    group.addoption("--opsheet-device", metavar="DEVICE", help="Run on this device, and not on each spec's own.")
    parser.addini("opsheet_specs", "The folders of specs for --opsheet (specs).", type="args", default=["specs"])


def pytest_configure(config: pytest.Config) -> None:
    if not config.getoption("opsheet"):
        return
    if min(config.getoption("opsheet_cases"), config.getoption("opsheet_timeout")) <= 0:
        raise pytest.UsageError("--opsheet-cases and --opsheet-timeout must be above 0")
    config.addinivalue_line("markers", "opsheet_example: one example of an operator spec")
    config.addinivalue_line("markers", "opsheet_sweep: the sweep of an operator spec")
    collection = Collection(config)
    config.pluginmanager.register(collection, "opsheet-collection")
    if config.args_source == pytest.Config.ArgsSource.TESTPATHS:
        config.args += [str(folder) for folder in collection.folders if folder.is_dir()]


class Collection:
    def __init__(self, config: pytest.Config) -> None:
        from opsheet.spec import Catalogue
        from opsheet.verify.pool import Pool

        self.catalogue, self.pool = Catalogue(), Pool(jobs=1)
        config.add_cleanup(self.pool.close)
        self.folders = [config.rootpath / name for name in config.getini("opsheet_specs")]
        self.specs: dict[Path, set[Path]] = {}

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        from opsheet.spec.library import SUFFIXES

        if file_path.suffix.lower() not in SUFFIXES or file_path not in self._specs_in(file_path.parent):
            return None
        return SpecFile.from_parent(parent, path=file_path, collection=self)

    def _specs_in(self, folder: Path) -> set[Path]:
        """A repository has other YAML too. Outside the folders of specs, a library is a folder with a spec in it."""
        from opsheet.spec.library import spec_files

        if folder not in self.specs:
            files = spec_files(folder)
            named = folder in self.folders or folder.parent in self.folders
            is_library = named or any(file.is_file() and SPEC_KEY.search(file.read_bytes()) for file in files)
            self.specs[folder] = set(files) if is_library else set()
        return self.specs[folder]


class SpecFile(pytest.File):
    def __init__(self, *, collection: Collection, **rest: Any) -> None:
        super().__init__(**rest)
        self.catalogue, self.pool = collection.catalogue, collection.pool

    def collect(self) -> Iterator[pytest.Item]:
        from opsheet.resolve import company_of

        here, folder = Path.cwd(), self.path.parent
        library = self.catalogue.library_at(folder.relative_to(here) if folder.is_relative_to(here) else folder)
        own = (self.path.stem.lower(), "library")
        if faults := [each for file, found in library.faults.items() if file.stem.lower() in own for each in found]:
            yield Invalid.from_parent(self, name="spec", place=faults[0].place, faults=faults)
        for operator in (each for each in library.operators if each.path.name == self.path.name):
            company, titles = company_of(operator, self.catalogue), [each.title for each in operator.examples]
            shared = {"company": company, "from_rules": cache(partial(_from_rules, company)), "pool": self.pool}
            for number, example in enumerate(operator.examples):
                repeat = f" {number + 1}" * (titles.count(example.title) > 1)
                name = f"example[{' '.join(example.title.replace('::', ':').split())}{repeat}]"
                yield Check.from_parent(self, name=name, place=example.place("title"), only=number, **shared)
            yield Check.from_parent(self, name="sweep", place=operator.place("signature"), only="sweep", **shared)


class SpecItem(pytest.Item):
    def __init__(self, *, place: "Place", **rest: Any) -> None:
        super().__init__(**rest)
        self.place = place

    def findings(self) -> "list[Finding]":
        raise NotImplementedError

    def runtest(self) -> None:
        from opsheet.findings import CannotRun
        from opsheet.report import as_text

        try:
            text = as_text([finding for finding in self.findings() if finding.severity == "error"])
        except CannotRun as error:
            text = str(error)
        if text:
            pytest.fail(text, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.place.line - 1, f"{self.path.stem}: {self.name}"


class Invalid(SpecItem):
    def __init__(self, *, faults: "list[Finding]", **rest: Any) -> None:
        super().__init__(**rest)
        self.faults = faults

    def findings(self) -> "list[Finding]":
        return self.faults


class Check(SpecItem):
    def __init__(
        self, *, company: "Company", only: Any, from_rules: Callable[[], Any], pool: "Pool", **rest: Any
    ) -> None:
        super().__init__(**rest)
        self.company, self.only, self.from_rules, self.pool = company, only, from_rules, pool
        self.add_marker("opsheet_sweep" if only == "sweep" else "opsheet_example")

    def findings(self) -> "list[Finding]":
        from opsheet.verify.job import Settings, verify_companies

        options = {name: self.config.getoption(f"opsheet_{name}") for name in ("cases", "seed", "timeout", "device")}
        [outcome] = verify_companies([self.company], Settings(only=self.only, **options), self.pool)
        return [*self.from_rules().get(self.only, []), *outcome.findings]


def _from_rules(company: "Company") -> "dict[object, list[Finding]]":
    """What `opsheet check` finds, by the number of the example. A fault that is in none goes with the sweep."""
    from opsheet.resolve.examples import check_example, check_operator

    found: dict[object, list[Finding]] = {}
    for each in check_operator(company):
        fault, examples = (each.kind, each.place, each.message), enumerate(company.operator.examples)
        owner = next((number for number, example in examples if fault in check_example(company, example)), "sweep")
        found.setdefault(owner, []).append(each)
    return found
