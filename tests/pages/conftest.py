"""The test specs are verified once. Tests change the outcome, or a copy of the specs, and render that."""

import html
import re
import shutil
from pathlib import Path

import pytest

from opsheet.pages import Layout
from opsheet.pipeline import Run, plan_site, verify_specs
from opsheet.resolve import company_of
from opsheet.spec import load_catalogue
from opsheet.verify.job import Outcome, Settings

SPECS = Path(__file__).parent / "specs"


@pytest.fixture(scope="session")
def verified(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPSHEET_CACHE", str(tmp_path_factory.mktemp("cache")))
        run = verify_specs([SPECS], Settings(cases=100, jobs=1))
    assert run.findings == []
    return {f"{each.operator.library}/{each.operator.name}": each.evidence for each in run.outcomes}


class Project:
    """A copy of the test specs, whose evidence is given and not run."""

    def __init__(self, folder, evidence):
        self.specs, self.out = shutil.copytree(SPECS, folder / "specs"), folder / "out"
        self.evidence = {name: each.model_copy(deep=True) for name, each in evidence.items()}
        self.failing = {}

    def edit(self, name, old, new):
        path = self.specs / f"{name}.yaml"
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")

    def plan(self, *names, **layout):
        catalogue = load_catalogue([self.specs / f"{name}.yaml" for name in names] or [self.specs])
        keys = {each: f"{each.library}/{each.name}" for each in catalogue.operators}
        outcomes = [Outcome(each, self.evidence[key], self.failing.get(key, [])) for each, key in keys.items()]
        companies = {each: company_of(each, catalogue) for each in keys}
        return plan_site(Run(catalogue, outcomes, companies), Layout(self.out, **layout))

    def render(self, *names, **layout):
        site = self.plan(*names, **layout)
        site.write()
        return site

    def source(self, page):
        return (self.out / f"{page}.md").read_text(encoding="utf-8")

    def text(self, page):
        """As it reads: no tags, and single spaces."""
        spaced = re.sub(r"</?(?:t[dh]|d[td]|li|p)\b[^>]*>", " ", self.source(page))
        return " ".join(html.unescape(re.sub(r"</?[a-z][^>]*>", "", spaced)).split())


@pytest.fixture
def project(tmp_path, verified):
    return Project(tmp_path, verified)


@pytest.fixture(scope="session")
def whole(tmp_path_factory, verified):
    """Rendered once, for tests that only read."""
    project = Project(tmp_path_factory.mktemp("whole"), verified)
    assert project.render().findings == []
    return project
