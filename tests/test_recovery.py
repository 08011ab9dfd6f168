"""A command that is struck while it writes leaves each file whole, and the next run is right."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from opsheet.cli import main

SPEC = """\
signature: {name}(input)
summary: Map each element.
category: test
reference: torch.{name}
inputs: {{input: {{}}}}
outputs: {{out: {{shape: input.shape}}}}
examples:
  - title: Zero
    code: print({name}(torch.zeros(1)))
    prints: stale
"""
RENDER = "render --out pages --cases 20 -j 1"
WRITERS = {
    "render": (RENDER, "neg.md"),
    "update": ("verify --update --examples-only -j 1", "neg.yaml"),
    "repair": ("repair docs --write", "neg.md"),
}
"""Each command, and the file at which it is struck: one with others written before it."""
# The limit on a file's size makes the kernel fail the write part of the way, as it does on a full disk.
FAULTS = {
    "full disk": ("open", "resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))", 2),
    "Ctrl-C": ("os.rename", "signal.raise_signal(signal.SIGINT)", 130),
    "kill": ("os.rename", "signal.raise_signal(signal.SIGKILL)", -signal.SIGKILL),
}
STRUCK = """
import resource, signal, sys
from opsheet.cli import main
sys.addaudithook(lambda event, given: event == {event!r} and "/.{file}." in str(given[0]) and {blow})
main()
"""


def opsheet(line):
    result = CliRunner().invoke(main, line.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def restore(earlier):
    for path in files():
        path.unlink()
    for path, content in earlier.items():
        path.write_bytes(content)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """Each command has files to replace."""
    for folder in ("project/specs/ops", "project/docs"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setenv("OPSHEET_CACHE", str(tmp_path / "cache"))
    for name in ("abs", "neg"):
        Path(f"specs/ops/{name}.yaml").write_text(SPEC.format(name=name))
        Path(f"docs/{name}.md").write_text(f"# {name}\n\nIt holds if a &amp;lt; b.\n")


def render_otherwise():
    opsheet(WRITERS["update"][0])
    opsheet(f"{RENDER} --no-directory-urls")
    Path("pages/ops/notes.md").write_text("Mine")


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("writer", WRITERS)
def test_a_fault_while_writing_loses_nothing(writer, fault):
    (line, file), (event, blow, status) = WRITERS[writer], FAULTS[fault]
    if writer == "render":
        render_otherwise()
    old = files()
    code = STRUCK.format(event=event, file=file, blow=blow)
    struck = subprocess.run([sys.executable, "-B", "-c", code, *line.split()], capture_output=True, text=True)
    assert struck.returncode == status and "Traceback" not in struck.stderr, struck.stderr
    assert fault != "full disk" or f"{file}: cannot write the file" in struck.stderr
    left = files()
    opsheet(line)
    recovered = files()
    restore(old)
    opsheet(line)
    new = files()
    assert recovered == new
    assert {left[path] == old[path] for path in old if old[path] != new[path]} == {True, False}
    assert all(left[path] in (old[path], new[path]) for path in old)
    assert len(left) - len(old) == (fault == "kill")


def test_two_renders_at_once_leave_the_pages_of_one():
    render_otherwise()
    lines, results = [RENDER, f"{RENDER} --no-directory-urls"], []
    for line in lines:
        opsheet(line)
        results.append(files())
    restore({path: content for path, content in files().items() if path.parts[0] != "pages" or content == b"Mine"})
    renders = [subprocess.Popen([sys.executable, "-m", "opsheet", *line.split()]) for line in lines]
    assert [each.wait(120) for each in renders] == [0, 0]
    assert files() in results


@pytest.mark.parametrize("damaged", [lambda data: b"", lambda data: data[:-40], lambda data: data[::-1]])
def test_a_corrupt_cache_changes_no_page(damaged):
    render_otherwise()
    opsheet(RENDER)
    before = files()
    entries = [path for path in Path(os.environ["OPSHEET_CACHE"]).rglob("*") if path.is_file()]
    assert len(entries) >= 2
    for path in [*entries, Path("pages/.opsheet-index.json")]:
        path.write_bytes(damaged(path.read_bytes()))
    opsheet(RENDER)
    assert files() == before
