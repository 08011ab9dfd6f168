import signal
import subprocess
import sys

import pytest

from opsheet.author.update import update_examples
from opsheet.findings import CannotRun
from opsheet.pipeline import verify_specs
from opsheet.verify.job import Settings

HEAD = """\
# 取反
signature: neg(input)
summary: Negate.
category: test
reference: torch.neg
inputs: {input: {}}
outputs: {out: {shape: input.shape}}
"""
EXAMPLES = """\
examples:
  - title: Shapes
    inputs: {x: [B, 2]}
    program: neg()
    output: %s  # stays
    parameter_count: %s

  - title: 数值
    code: print(1); print(2)
    prints: %s
  - {title: An error, code: 1 / 0, raises: %s}
"""
STALE = HEAD + EXAMPLES % ("[B, 3]", 7, "one", "KeyError")
FRESH = HEAD + EXAMPLES % ("[B, 2]", 0, "|\n      1\n      2", "ZeroDivisionError")


def verify(*paths):
    return verify_specs(paths, Settings(only="examples", jobs=1))


def write(folder, text, name="neg.yaml"):
    (folder / name).write_bytes(text.encode())
    return folder / name


@pytest.mark.parametrize(("mark", "ending"), [("", "\n"), ("\ufeff", "\r\n")])
def test_results_are_rewritten_and_the_rest_is_kept(tmp_path, mark, ending):
    path = write(tmp_path, mark + STALE.replace("\n", ending))
    diff = update_examples(verify(path))
    assert path.read_bytes().decode() == mark + FRESH.replace("\n", ending)
    assert "-    output: [B, 3]  # stays\n" in diff and "+    output: [B, 2]  # stays\n" in diff
    again = verify(path)
    assert (again.findings, update_examples(again)) == ([], "")


def test_an_empty_key_is_filled_and_an_error_that_is_gone_is_removed(tmp_path):
    example = HEAD + "examples:\n  - title: A\n    code: print(3)\n"
    path = write(tmp_path, example + "    raises: KeyError\n    prints:\n")
    update_examples(verify(path))
    assert path.read_text("utf-8") == example + "    prints: 3\n"


@pytest.mark.parametrize(
    "text",
    [
        HEAD.replace("input.shape", "[5]") + "examples: [{title: A, inputs: {x: [2]}, program: neg(), output: [2]}]",
        HEAD + "examples: [{title: A, code: print(1); 1 / 0, prints: 2}]",
        HEAD + "examples: [{title: A, code: tpyo(), raises: KeyError}]",
        HEAD + "let: {a: &a [3]}\nexamples: [{title: A, inputs: {x: [2]}, program: neg(), output: *a}]",
    ],
    ids=["wrong rule", "code that fails", "broken example", "alias of a rule"],
)
def test_what_may_be_a_real_fault_is_left(tmp_path, text):
    run = verify(path := write(tmp_path, text))
    assert run.findings and update_examples(run) == ""
    assert path.read_text("utf-8") == text


def test_a_shared_example_needs_every_operator_to_agree(tmp_path):
    shared = write(tmp_path, HEAD + "examples: [{title: A, code: print(1), prints: 2}]", "_shared.yaml")
    first, _ = (write(tmp_path, f"extends: _shared.yaml\nname: {name}", f"{name}.yaml") for name in "ab")
    assert update_examples(verify(first)) == ""
    assert update_examples(verify(tmp_path)) and shared.read_text("utf-8").endswith("prints: 1}]")


def test_an_edit_made_during_the_run_is_not_lost(tmp_path):
    run = verify(path := write(tmp_path, STALE))
    write(tmp_path, STALE + "# new\n")
    with pytest.raises(CannotRun, match="edited during the run"):
        update_examples(run)
    assert path.read_text("utf-8") == STALE + "# new\n"


KILLED_HALF_WAY = """
import pathlib, resource, signal, sys
from opsheet.author.update import update_examples
from opsheet.pipeline import verify_specs
from opsheet.verify.job import Settings

run = verify_specs([pathlib.Path(sys.argv[1])], Settings(only="examples", jobs=1))
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
update_examples(run)
"""


def test_a_process_killed_while_writing_leaves_the_spec_whole(tmp_path):
    path = write(tmp_path, STALE)
    assert subprocess.run([sys.executable, "-c", KILLED_HALF_WAY, path], cwd=tmp_path).returncode == -signal.SIGXFSZ
    assert path.read_text("utf-8") == STALE
    update_examples(verify(tmp_path))
    assert path.read_text("utf-8") == FRESH
