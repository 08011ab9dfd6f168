import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from opsheet.cli import COMMANDS, main

FALSE = """
    signature: op(input)
    reference: torch.neg
    inputs: {input: {}}
    outputs:
      out: {shape: [1]}
"""


def opsheet(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


def test_help_lists_every_command_and_imports_nothing_heavy():
    code = "import sys; from opsheet.cli import main; main(['--help'], standalone_mode=False); print(*sys.modules)"
    words = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(COMMANDS) <= set(words)
    assert not {"torch", "pydantic", "yaml", "jinja2"} & set(words)


def test_exit_statuses(true_specs, write_spec, tmp_path):
    assert opsheet("check", true_specs).output == "14 operators, 21 examples: no findings\n"
    missing = opsheet("verify", tmp_path / "nowhere")
    assert (missing.exit_code, missing.stdout) == (2, "")
    assert opsheet("verify", write_spec(FALSE), "--cases", 30).exit_code == 1
    assert opsheet("verify", write_spec(FALSE), "--examples-only").exit_code == 0
    assert "has no device" in opsheet("verify", write_spec(FALSE), "--device", "meta").stderr


@pytest.mark.parametrize("line", ["--help", "--version", "check --help"])
def test_output_that_cannot_be_written_is_one_line_of_error(line, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, "-m", "opsheet", *line.split()]
    with Path(os.devnull).open() as read_only:
        done = subprocess.run(command, stdout=read_only, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"opsheet: [Errno 9] Bad file descriptor\n")


def test_the_four_formats_carry_one_finding(write_spec):
    path = write_spec(FALSE)
    text, data, junit, github = (
        opsheet("verify", path, "--cases", 30, "--format", style).stdout
        for style in ("text", "json", "junit", "github")
    )
    message = "the spec says `out` is [1], torch.neg returned []"
    assert text.startswith(f"{path}:5:16: shape: {message}\n")
    [finding] = json.loads(data)["findings"]
    assert (finding["line"], finding["message"], finding["case"]) == (
        5,
        message,
        {"inputs": {"input": []}, "arguments": {}},
    )
    assert ElementTree.fromstring(junit).find(".//failure").get("message") == message
    assert github.startswith(f"::error file={path},line=5,col=16,title=shape::{message}%0A")


def test_check_runs_nothing_and_writes_nothing(write_spec, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    deed = "open('proof', 'w')"
    keys = f'laws: [{{holds: "{deed} == 1"}}]\n    examples: [{{title: T, code: "{deed}"}}]\n'
    path = write_spec(FALSE.replace("torch.neg", "ops.py:op") + f"    {keys}", deed)
    before = set(tmp_path.rglob("*"))
    assert opsheet("check", path).exit_code == 0
    assert set(tmp_path.rglob("*")) == before


def test_trace_reads_a_program_as_it_was_saved(true_specs):
    result = opsheet(
        "trace", true_specs / "net", "-", "--input", "x=float16[B, 8]", input="\ufefflinear(2)\r\n\r\nchunk(3)\r\n"
    )
    assert result.exit_code == 1
    assert result.stdout.startswith("-:3:1: example: E_CONSTRAINT: chunk: C1")
    assert opsheet("trace", true_specs / "net", "-", "--input", "x", input="").exit_code == 2


def test_other_scripts_and_spaces_in_a_locale_that_is_not_utf_8(write_spec, tmp_path):
    path = write_spec(FALSE + "    summary: 取负\n    说明: x\n")
    folder = path.parent.rename(tmp_path / "my specs")
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run = subprocess.run([sys.executable, "-m", "opsheet", "check", folder], env=plain, capture_output=True)
    assert (run.returncode, run.stderr) == (1, b"")
    assert "unknown key `说明`" in run.stdout.decode()


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize(("blow", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_no_worker_outlives_the_command(write_spec, tmp_path, blow, status):
    note = tmp_path / "pid"
    code = f"import os, time\ndef op(input):\n    open({str(note)!r}, 'w').write(str(os.getpid()))\n    time.sleep(99)"
    path = write_spec(FALSE.replace("torch.neg", "ops.py:op"), code)
    command = [sys.executable, "-m", "opsheet", "verify", path, "--timeout", "99"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert wait_until(lambda: note.exists() and note.read_text())
        process.send_signal(blow)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == status
    assert wait_until(lambda: not is_running(note.read_text()))
