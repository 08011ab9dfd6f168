import subprocess
import sys
from xml.etree import ElementTree

import pytest

SPEC = """\
signature: neg(input)
summary: Negate.
category: test
reference: torch.neg
inputs: {input: {}}
outputs: {out: {shape: input.shape, memory: view}}
examples:
  - {title: Right, code: print(1), prints: 1}
  - {title: Wrong, inputs: {x: [2]}, program: neg(), output: [3]}
"""
PLAIN_TEST = """
import sys

def test_light():
    assert "opsheet.pytest_plugin" in sys.modules
    assert not {"torch", "pydantic", "opsheet.spec"} & set(sys.modules)
"""


@pytest.fixture
def project(tmp_path):
    files = {"specs/ops/neg.yaml": SPEC, "specs/ops/bad.yml": "sig: [", "tests/test_plain.py": PLAIN_TEST}
    files |= {"mkdocs.yml": "site_name: x", "pytest.ini": "[pytest]\ntestpaths = tests"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def run(folder, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *arguments], cwd=folder, capture_output=True, text=True
    )


def outcomes(folder, *arguments):
    """Each item's failure, empty if it passed. The terminal's summary is no guide: it changes where `CI` is set."""
    run(folder, *arguments, "--junitxml=out.xml")
    cases = ElementTree.parse(folder / "out.xml").iter("testcase")
    return {case.get("name"): "".join(case.itertext()) for case in cases}


def test_without_the_option_nothing_is_collected_or_imported(project):
    assert outcomes(project, ".") == {"test_light": ""}


@pytest.mark.parametrize("paths", [[], ["."]])
def test_items_are_examples_and_sweeps(project, paths):
    lines = run(project, "--opsheet", "--collect-only", "-k", "not Wrong and not light", *paths).stdout.splitlines()
    assert lines[: lines.index("")] == [
        "specs/ops/bad.yml::spec",
        "specs/ops/neg.yaml::example[Right]",
        "specs/ops/neg.yaml::sweep",
    ]


def test_each_finding_fails_its_own_item_under_xdist(project):
    failures = outcomes(project, "--opsheet", "specs", "--opsheet-cases=50", "-n", "2")
    assert {name: text.split(": ")[:2] for name, text in failures.items()} == {
        "spec": ["specs/ops/bad.yml:2:1", "invalid-spec"],
        "example[Right]": [""],
        "example[Wrong]": ["specs/ops/neg.yaml:9:62", "example"],
        "sweep": ["specs/ops/neg.yaml:6:45", "memory"],
    }


def test_items_share_a_worker_until_it_dies(project):
    note = "import os; print(os.getpid(), file=open('pids', 'a'), flush=True)"
    codes = {"A": note, "B": note, "Dies": "import os; os.abort()", "C": note}
    examples = "".join(f'  - {{title: {title}, code: "{code}"}}\n' for title, code in codes.items())
    (project / "specs/ops/neg.yaml").write_text(SPEC.partition("  - ")[0] + examples)
    failures = outcomes(project, "--opsheet", "-m", "opsheet_example")
    assert {name: bool(text) for name, text in failures.items()} == {
        f"example[{title}]": title == "Dies" for title in codes
    }
    first, second, last = map(int, (project / "pids").read_text().split())
    assert first == second != last
