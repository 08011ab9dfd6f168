"""`mkdocs build`, `mkdocs serve` and `opsheet render` on a small project."""

import json
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from opsheet.cli import main

SPEC = """\
signature: {name}(x)
category: <b>maps</b>
summary: Double each element.
description: See `twice`.
reference: code_of.py:double
inputs: {{x: {{}}}}
outputs:
  out:
    shape: x.shape
examples:
  - title: Two
    code: print({name}(torch.tensor(2)).item())
"""
SETTINGS = "site_name: Test\nstrict: true\ntheme: {name: material, font: false}\nplugins:\n  - search\n  - opsheet:\n"


@pytest.fixture
def project(tmp_path, monkeypatch):
    files = {
        "mkdocs.yml": SETTINGS + "      cases: 20\n      jobs: 1\n",
        "docs/index.md": "# Home\n\nSee [double](operators/my%20ops/double.md#examples).\n",
        "specs/my ops/code_of.py": "from factor import FACTOR\n\ndef double(x):\n    return x * FACTOR\n",
        "specs/my ops/factor.py": "FACTOR = 2\n",
        **{f"specs/my ops/{name}.yaml": SPEC.format(name=name) for name in ("double", "twice")},
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPSHEET_CACHE", str(tmp_path / "cache"))
    return tmp_path


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_build_has_pages_links_navigation_and_search(project):
    build(load_config())
    page = (project / "site/operators/my ops/double/index.html").read_text(encoding="utf-8")
    assert '<a href="../twice/"><code>twice</code></a>' in page
    assert "&lt;b&gt;maps" in page and "<b>maps" not in page
    entries = json.loads((project / "site/search/search_index.json").read_text())["docs"]
    (entry,) = [each for each in entries if "double/" in each["location"]]
    assert entry["title"] == "double" and "Double each element" in entry["text"]


def test_the_section_takes_its_place_in_a_written_navigation(project):
    extra = "use_directory_urls: false\nnav:\n  - Reference: operators/\n  - index.md\n"
    edit(project / "mkdocs.yml", "strict:", extra + "strict:")
    build(config := load_config())
    assert [next(iter(item)) for item in config.nav[0]["Reference"]] == ["All operators", "Find by shape", "my ops"]
    page = (project / "site/operators/my ops/double.html").read_text(encoding="utf-8")
    assert 'href="twice.html"><code>' in page and '@import "../assets/opsheet.css"' in page


def test_a_finding_fails_the_build_and_costs_the_page(project, caplog):
    build(load_config())
    edit(project / "specs/my ops/twice.yaml", "shape: x.shape", "shape: [3]")
    with pytest.raises(Abort):
        build(load_config())
    assert re.search(r"twice\.yaml:9:12: shape", caplog.text)
    assert [file.name for file in project.glob("*/operators/my ops/[dt]*")] in (
        ["double.md", "double"],
        ["double", "double.md"],
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("docs/index.md", "# Home", "# [object Object]", "index.md:1:3: damage"),
        ("mkdocs.yml", "site_name: Test", "site_name: Test\ncopyright: '[object Object]'", "index.html"),
        ("mkdocs.yml", "cases: 20", "specs: nowhere", "nowhere: no such file or folder"),
        ("mkdocs.yml", "cases: 20", "out: ../up", "`out` is a folder inside the docs folder"),
    ],
)
def test_the_build_fails_with_the_cause(project, caplog, file, old, new, message):
    edit(project / file, old, new)
    with pytest.raises(Abort):
        build(load_config())
    assert message in caplog.text


def test_render_checks_and_reuses_without_torch(project):
    command = ["render", "--out", "docs/operators", "--cases", "20", "-j", "1"]
    assert CliRunner().invoke(main, [*command, "--check"]).exit_code == 1
    assert not (project / "docs/operators").exists()
    assert CliRunner().invoke(main, command).exit_code == 0
    again = [sys.executable, "-X", "importtime", "-m", "opsheet", *command, "--check"]
    result = subprocess.run(again, capture_output=True, text=True, check=True)
    assert "2 pages: no findings" in result.stdout
    assert not re.search(r"\|\s+torch$", result.stderr, re.MULTILINE)


def test_two_builds_at_once_leave_a_whole_site(project):
    build(load_config())
    before = sorted(project.glob("site/**/*"))
    builds = [subprocess.Popen([sys.executable, "-m", "mkdocs", "build", "-q"]) for _ in range(2)]
    assert [each.wait(120) for each in builds] == [0, 0]
    assert sorted(project.glob("site/**/*")) == before


@pytest.fixture
def shows(project):
    """Waits until a page of a running `mkdocs serve` holds a text, and gives the page."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-q", "-a", address]
    # A job in the background ignores Ctrl-C, and so would its children.
    server = subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))

    def wait_for(name, text):
        url = f"http://{address}/operators/my%20ops/{name}/" if name else f"http://{address}/"
        deadline, page = time.monotonic() + 120, ""
        while text not in page:
            assert server.poll() is None and time.monotonic() < deadline, page
            time.sleep(0.1)
            with (
                suppress(OSError),
                build_opener(ProxyHandler({})).open(url) as reply,
            ):
                page = reply.read().decode()
        return page

    yield wait_for
    server.send_signal(signal.SIGINT)
    server.wait(30)


def test_serve_follows_edits_and_shows_findings(project, shows):
    spec = project / "specs/my ops/double.yaml"
    shows("double", '"op-printed">4<')
    edit(spec, "Double each", "Redouble each")
    shows("double", "Redouble each")
    edit(project / "specs/my ops/factor.py", "2", "30")
    shows("twice", '"op-printed">60<')
    edit(spec, "shape: x.shape", "shape: [x.shape")
    assert "op-synopsis" not in shows("double", "invalid-spec")
    edit(spec, "shape: [x.shape", "shape: x.shape")
    assert "op-findings" not in shows("double", "op-synopsis")
    (project / "specs/my ops/more.yaml").write_text(SPEC.format(name="more"))
    shows("twice", 'href="../more/"')
    edit(project / "docs/index.md", "# Home", "# Start here")
    shows("twice", "Start here")
    edit(project / "docs/index.md", "See", "Go to")
    shows("", "Go to")
    assert not (project / "docs/operators").exists()
