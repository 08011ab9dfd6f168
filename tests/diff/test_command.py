import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from opsheet.cli import main

NARROWER = ("max: 32", "max: 16")
SECOND = ("dtypes:", "version: 2\ndtypes:")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))


@pytest.fixture
def write(tmp_path, text):
    def spec(path, name, *edits):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text(name, *edits))

    return spec


def diff(*arguments):
    return CliRunner().invoke(main, ["diff", *arguments], catch_exceptions=False)


def listed(*arguments):
    result = diff(*arguments, "--format", "json")
    return result.exit_code, [(each["operator"], each["kind"]) for each in json.loads(result.stdout)["changes"]]


def commit():
    who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init", "-q"], ["add", "."], [*who, "commit", "-qm", "Specs", "--allow-empty"]):
        subprocess.run(["git", *arguments], check=True)


def test_the_report_of_a_breaking_change(write):
    write("old/chunk.yaml", "chunk")
    write("new/chunk.yaml", "chunk", *NARROWER)
    result = diff("old", "new")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "new/chunk.yaml:10:36: breaking: chunk@1: `chunks=17` was accepted and is now refused: "
        "the spec requires `chunks <= 16`; this needs `version: 2`",
        "  10 |   chunks: {type: int, min: 1, max: 16}",
        "     |                                    ^^",
        "  smallest case: chunk(x=[17], chunks=17)",
        "",
        "1 operator: 1 breaking (1 without a new version)",
    ]
    assert diff("old", "new", "--format", "github").stdout.startswith("::error file=new/chunk.yaml,line=10,")
    assert len(ElementTree.fromstring(diff("old", "new", "--format", "junit").stdout).findall(".//failure")) == 1
    assert listed("new/chunk.yaml", "old/chunk.yaml") == (0, [("chunk@1", "compatible")])


def test_a_new_version_answers_for_a_breaking_change(write):
    write("old/chunk.yaml", "chunk")
    write("new/chunk.yaml", "chunk", *NARROWER, *SECOND)
    assert listed("old", "new") == (0, [("chunk@2", "breaking")])
    write("new/first.yaml", "chunk")
    assert listed("old", "new") == (0, [("chunk@2", "breaking")])
    assert listed("new", "old") == (1, [("chunk@2", "breaking")])


def test_a_lower_version_answers_for_nothing(write):
    write("old/chunk.yaml", "chunk", *SECOND)
    write("new/chunk.yaml", "chunk", "derivatives: 2", "derivatives: 1")
    assert listed("old", "new") == (1, [("chunk@1", "breaking")])


def test_operators_are_matched_by_library_and_name_and_not_by_file(write):
    for path, name in [("old/a/chunk", "chunk"), ("old/b/pool", "pool"), ("new/a/moved", "chunk"), ("new/c/p", "pool")]:
        write(f"{path}.yaml", name)
    assert listed("old", "new") == (1, [("c/pool@1", "compatible"), ("b/pool@1", "breaking")])
    assert listed("old/a", "new") == (0, [("c/pool@1", "compatible")])


def test_a_spec_that_cannot_be_read_is_a_finding_and_not_a_lost_operator(write):
    write("old/chunk.yaml", "chunk")
    write("new/chunk.yaml", "chunk", "max: 32", "maximum: 32")
    assert listed("old", "new") == (1, [])
    assert "new/chunk.yaml:10:31: invalid-spec" in diff("old", "new").stdout


def test_markdown_keeps_a_specs_text_as_text(write):
    write("old/take.yaml", "take", "[Chip]", "['<b>`x`|</b>']")
    write("new/take.yaml", "take", "[Chip]", "['<b>`x`|</b>']", "float16, float32", "float32")
    lines = diff("old", "new", "--format", "markdown").stdout.splitlines()
    assert lines[4:7] == [
        "### `take@1`",
        "",
        "- **Breaking, with no new version:** `` <b>`x`|</b> `` no longer has float16.",
    ]


def test_git_revisions(write, tmp_path, monkeypatch):
    commit()
    write("specs/ops/chunk.yaml", "chunk")
    write("specs/ops/pool.yaml", "pool")
    commit()
    write("specs/ops/chunk.yaml", "chunk", "derivatives: 2", "derivatives: 1")
    broken = (1, [("chunk@1", "breaking")])
    assert listed("HEAD", "specs") == listed("HEAD", "specs/ops/chunk.yaml") == broken
    (tmp_path / "specs/ops/pool.yaml").unlink()
    commit()
    assert listed("HEAD~2", "HEAD") == (0, [("chunk@1", "compatible")])
    assert listed("HEAD~1", "HEAD", "specs/ops/chunk.yaml") == broken
    places = [line.split(": ")[0] for line in diff("HEAD~1", "HEAD").stdout.splitlines() if ": breaking" in line]
    assert places == ["specs/ops/chunk.yaml:15:14", "HEAD~1:specs/ops/pool.yaml:1:12"]
    monkeypatch.chdir("specs")
    assert (
        listed("HEAD~1:specs/ops/chunk.yaml", "HEAD") == listed("HEAD~1:./ops/chunk.yaml", "ops/chunk.yaml") == broken
    )


@pytest.mark.parametrize("arguments", [("nowhere", "specs"), ("HEAD", "HEAD:nowhere"), ("--", "--all", "specs")])
def test_a_side_that_is_not_there(write, arguments):
    write("specs/chunk.yaml", "chunk")
    commit()
    result = diff(*arguments)
    assert result.exit_code == 2
    assert "no such file, folder or git revision" in result.stderr or "found no spec" in result.stderr


def test_no_code_runs_and_torch_is_not_imported(tmp_path, text):
    (tmp_path / "specs").mkdir()
    (tmp_path / "code.py").write_text("open('ran', 'w')")
    spec = text("chunk").replace("never.imported", "../code.py:f")
    (tmp_path / "specs/chunk.yaml").write_text(spec)
    commit()
    (tmp_path / "specs/chunk.yaml").write_text(spec.replace(*NARROWER))
    command = [sys.executable, "-P", "-X", "importtime", "-m", "opsheet", "diff", "HEAD", "specs"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert "`chunks=17` was accepted" in result.stdout
    assert " torch\n" not in result.stderr
    assert not (tmp_path / "ran").exists()
