"""`opsheet scan` and `opsheet repair`, as a user runs them."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from opsheet.cli import main

M = "[object Object]"
PAGE = f"Cuts {M} up.\n\n- {M} (Tensor): the data.\n- {M} (int): the axis.\n"
NAMED = f"Cuts {M} up.\n\n- `x` (Tensor): the data.\n- `dim` (int): the axis.\n"
SOURCE = NAMED.replace(M, "`x`")
SPEC = """\
signature: cut(x, dim)
summary: Cuts.
category: splitting
reference: torch.unbind
inputs: {x: {description: The tensor that it cuts up.}}
arguments: {dim: {type: int}}
outputs: {out: {shape: unknown}}
examples: [{title: One, code: pass}]
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"page.md": PAGE, "source.md": SOURCE, "api.h": "void cut(Tensor x, int dim);", "cut.yaml": SPEC})


def save(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


def run(line):
    return CliRunner().invoke(main, line.split() if isinstance(line, str) else line, catch_exceptions=False)


def test_scan_fails_on_certain_damage_only():
    save({"trace.md": "For more, see .\n", "empty/a.png": ""})
    assert [run(f"scan {path}").exit_code for path in ("page.md", "trace.md", "empty", "gone.md")] == [1, 0, 2, 2]
    assert run("scan trace.md").stdout == (
        "trace.md:1:14: damage (suspect): text seems to have vanished here\n"
        "  1 | For more, see .\n    |              ^^\n\n1 page: no findings, 1 suspect\n"
    )
    assert run("scan trace.md --certain-only").stdout == "1 page: no findings\n"


def test_repair_prints_the_page_and_reports_apart():
    result = run("repair page.md --spec cut.yaml")
    assert (result.exit_code, result.stdout, Path("page.md").read_text()) == (1, NAMED, PAGE)
    assert result.stderr == (
        "page.md:1:6: unresolved marker; perhaps `x`, `dim`, `cut`\n"
        "page.md:3:3: restored `x` (the list's types are those of `cut` in cut.yaml)\n"
        "page.md:4:3: restored `dim` (the list's types are those of `cut` in cut.yaml)\n"
        "2 restored, 1 unresolved\n"
        "To settle the rest, give --header, --spec or --source, or choose with --write-answers FILE.\n"
        "`opsheet render cut.yaml --out DIR` writes the whole page anew from the spec.\n"
    )


def test_json_and_annotations():
    data = json.loads(run("repair page.md --source source.md --format json").stdout)
    hole = {"line": 1, "column": 6, "kind": "marker", "status": "restored", "text": "x", "candidates": []}
    assert (data["text"], data["holes"][0]) == (SOURCE, hole | {"evidence": "line 1 of source.md"})
    assert run("repair page.md --header api.h --format github").stdout.startswith("::error file=page.md,line=1,col=6")


def test_diff():
    save({"page.md": f"a\n{M}Heron{M}"})
    assert run("repair page.md --diff").stdout == (
        f"--- page.md\n+++ page.md\n@@ -1,2 +1,2 @@\n a\n-{M}Heron{M}\n\\ No newline at end of file\n"
        "+Heron\n\\ No newline at end of file\n"
    )


def test_write_replaces_the_page_once_and_keeps_how_it_was_saved():
    save({"page.md": "\ufeff" + PAGE.replace("\n", "\r\n")})
    assert run("repair page.md --source source.md --write").exit_code == 0
    assert Path("page.md").read_bytes().decode() == "\ufeff" + SOURCE.replace("\n", "\r\n")
    inode = Path("page.md").stat().st_ino
    assert run("repair page.md --source source.md --write").stdout == "no damage\n"
    assert Path("page.md").stat().st_ino == inode


@pytest.mark.parametrize("first", ["", "--write"])
def test_answers_are_written_out_completed_and_applied(first):
    save({"page.md": f"{M}Heron{M} " + PAGE})
    run(f"repair page.md --header api.h --write-answers answers.yaml {first}")
    save({"answers.yaml": Path("answers.yaml").read_text().replace("    text:", "    text: no")})
    for _ in range(2):
        assert run("repair page.md --header api.h --answers answers.yaml --write").exit_code == 0
        assert Path("page.md").read_text() == "Heron " + NAMED.replace(M, "`no`")
    assert run("repair page.md --write-answers answers.yaml").exit_code == 2


def test_answers_can_be_headings_or_nothing():
    answers = "holes: [{line: 1, column: 1, text: Use, as: Heading 3}, {line: 3, column: 3, as: nothing}]"
    save({"page.md": f"{M}\n\na {M}b", "answers.yaml": answers})
    assert run("repair page.md --answers answers.yaml").stdout == "### Use\n\na b"


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ("holes:\n- {line: 1, column: 7, text: zz}", "answers.yaml:2:3: page.md:1:7 is not this hole"),
        ("holes:\n- {line: 1, column: 6, context: other, text: zz}", "is not this hole"),
        ("holes:\n- {line: 1, column: 6, txet: zz}", "unknown key `txet`; did you mean `text`?"),
        ("holes:\n- {line: 1, column: 6, text: [B, 2]}", "put the value of `text` in quotes"),
        ("holes:\n- {line: 1, column: 6, text: a, as: kode}", "did you mean `code`?"),
        ("holes:\n- {text: a}", "needs a `line` and a `column`"),
        ('holes: [{path: "a\\0", line: 1, column: 6, text: a}]', "cannot hold a NUL"),
        ("holes: [a]", "expected a hole"),
        ("line: 1", "expected `holes:`"),
    ],
)
def test_bad_answers_are_refused_and_nothing_is_written(answers, message):
    save({"answers.yaml": answers})
    result = run("repair page.md --header api.h --answers answers.yaml --write")
    assert (result.exit_code, Path("page.md").read_text()) == (2, PAGE)
    assert message in result.stderr


def test_a_folder_is_repaired_against_a_folder():
    save({"my site/a.txt": PAGE, "my site/b/index.html": f"<p>Cuts {M} up.</p>", "my site/c.md": PAGE})
    save({"docs/a.md": SOURCE, "docs/B.md": "Cuts `y` up."})
    result = run(["repair", "my site", "--source", "docs", "--write", "--write-answers", "answers.yaml"])
    assert (result.exit_code, Path("my site/a.txt").read_text()) == (1, SOURCE.replace("`", ""))
    assert Path("my site/b/index.html").read_text() == "<p>Cuts <code>y</code> up.</p>"
    save({"answers.yaml": Path("answers.yaml").read_text().replace("    text:", "    text: q")})
    pages = json.loads(run(["repair", "my site", "--answers", "answers.yaml", "--format", "json"]).stdout)["pages"]
    assert (pages[2]["path"], pages[2]["text"]) == ("my site/c.md", PAGE.replace(M, "`q`"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("site", "site/b.md:1:1: the file is not UTF-8"),
        ("site --source source.md", "against a folder of sources"),
        ("page.md --source site", "no page here has the name"),
        ("page.md --header source.md", "declares no function"),
        ("page.md --spec api.h", "the spec cannot be used"),
        ("page.md --source huge.md", "larger than the limit of 3,000,000 bytes"),
        ("page.md --diff --format json", "cannot share the output"),
    ],
)
def test_bad_input_is_refused_before_any_page_is_written(line, message):
    save({"site/a.md": "&amp;lt;", "site/b.md": "参数".encode("gbk"), "huge.md": b" " * 3_000_001})
    result = run(f"repair {line} --write")
    assert (result.exit_code, Path("site/a.md").read_text()) == (2, "&amp;lt;")
    assert message in result.stderr


def in_a_process(setup, *arguments, **environment):
    code = f"import os, resource, signal, sys; from opsheet.cli import main; {setup}; main()"
    command = [sys.executable, "-B", "-c", code, "repair", "page.md", *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
@pytest.mark.parametrize(
    ("fault", "status"),
    [
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))", 2),
        ("sys.addaudithook(lambda event, _: event == 'os.rename' and signal.raise_signal(signal.SIGINT))", 130),
        ("sys.addaudithook(lambda event, _: event == 'os.rename' and signal.raise_signal(signal.SIGKILL))", -9),
    ],
    ids=["full disk", "Ctrl-C", "kill"],
)
def test_a_fault_while_writing_loses_nothing(fault, status):
    result = in_a_process(fault, "--source", "source.md", "--write")
    assert (result.returncode, Path("page.md").read_text()) == (status, PAGE)
    assert b"Traceback" not in result.stderr
    assert status == -signal.SIGKILL or not list(Path().glob(".*"))
    assert run("repair page.md --source source.md --write").exit_code == 0
    assert Path("page.md").read_text() == SOURCE


def test_the_printed_page_is_the_same_bytes_in_any_locale():
    page = "\ufeff参数 \x1b[1m é\r\n".encode()
    save({"page.md": page})
    assert in_a_process("pass", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0").stdout == page


def test_the_manual_shows_what_the_command_does():
    manual = (Path(__file__).parents[2] / "site_docs/repair.md").read_text(encoding="utf-8")
    before, header, after, report, _, _, answers = re.findall(r"(?ms)^```\w+\n(.*?)^```", manual)
    save({"blur.md": before, "q.h": header})
    result = run("repair blur.md --header q.h --write-answers answers.yaml")
    assert result.stdout == after
    assert set(report.splitlines()) <= set(result.stderr.splitlines())
    assert Path("answers.yaml").read_text(encoding="utf-8").endswith(answers.replace("text: x", "text:"))
