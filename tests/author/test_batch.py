import textwrap

import pytest
from click.testing import CliRunner

import opsheet
from opsheet.cli import main

CODE = '''
import torch
import torch.nn.functional as F

def heads(x, count):
    """Split the width: #1 of `many`.

    Args:
        x: Activations, [batch, T, width].
    """
    return x.unflatten(2, (count, -1)).transpose(1, 2)

def recent(x):
    return x[..., -3000:]

def odd(x):
    return x.new_zeros(bin(x.numel()).count("1"))

def lookup(table, ids):
    return F.embedding(ids, table)

def pieces(x, size: int, dim: int = 0):
    return x.split(size, dim)

def fill_(out: torch.Tensor, value: float) -> None:
    out.fill_(value)

def picky(x):
    assert x.shape[-1] * 7 == 6937
    return x

class Project(torch.nn.Module):
    def __init__(self, width, bias=True):
        super().__init__()
        self.layer = torch.nn.Linear(width, 2 * width, bias)

    def forward(self, x):
        return self.layer(x)
'''


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def source(folder, text):
    (folder / "ops.py").write_text(textwrap.dedent(text), encoding="utf-8")
    return folder / "ops.py"


@pytest.fixture(scope="module")
def drafted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my project")
    return folder / "specs/ops", run("new", source(folder, CODE), "--out", folder / "specs/ops", "-j", 1)


def text_of(drafted, name):
    return (drafted[0] / f"{name}.yaml").read_text(encoding="utf-8")


def test_every_draft_verifies_and_one_failure_stops_no_other(drafted):
    folder, result = drafted
    assert result.exit_code == 1 and "failed picky: no call worked; give one with --like" in result.stdout
    verified = run("verify", folder, "-j", 1)
    assert verified.exit_code == 0 and verified.stdout.startswith("7 operators")


@pytest.mark.parametrize(
    ("name", "call", "shapes"),
    [
        ("heads", {"x": [2, 1031, 91], "count": 7}, [[2, 7, 1031, 13]]),
        ("recent", {"x": [3, 2999]}, [[3, 2999]]),
        ("recent", {"x": [1, 2, 10**6]}, [[1, 2, 3000]]),
        ("lookup", {"table": [50_000, 37], "ids": {"shape": [9], "dtype": "int64"}}, [[9, 37]]),
        ("pieces", {"x": [2, 1031], "size": 500, "dim": -1}, [[2, 500], [2, 500], [2, 31]]),
        ("Project", {"x": [5, 301], "width": 301}, [[5, 602]]),
    ],
)
def test_rules_hold_on_unseen_extents(drafted, name, call, shapes):
    assert [each.shape for each in opsheet.load(drafted[0])[name].infer(**call).values()] == shapes


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("heads", ['summary: "Split the width: #1 of many."', "reference: ../../ops.py:heads", "width % count == 0"]),
        ("lookup", ["values: {min: 0, max: N - 1}", "memory: copy", "derivatives: 2"]),
        ("fill_", ["mutated: true", "when: false"]),
        ("Project", ["shape: [2 * width, width]", "when: bias"]),
        ("odd", ["# TODO: The shape of `out` was not learnt.", "shape: unknown"]),
    ],
)
def test_what_a_draft_says(drafted, name, lines):
    assert [line for line in lines if line not in text_of(drafted, name)] == []


def test_nothing_is_overwritten(drafted):
    folder, before = drafted[0], text_of(drafted, "heads")
    result = run("new", f"{folder.parents[1]}/ops.py:recent", "--out", folder / "heads.yaml")
    assert result.exit_code == 2 and "never overwrites" in result.stderr
    assert text_of(drafted, "heads") == before


def test_like_gives_the_first_call(tmp_path):
    reference = f"{source(tmp_path, CODE)}:picky"
    assert run("new", reference, "--out", tmp_path / "lib", "--like", "x=[2, 991]").exit_code == 0
    assert "shape: [..., 991]" in (tmp_path / "lib/picky.yaml").read_text()


def test_an_argument_may_be_called_rank(tmp_path):
    code = """
    def lora(x, rank: int):
        assert rank == 4
        return x * 2
    """
    assert run("new", f"{source(tmp_path, code)}:lora", "--out", tmp_path / "lib").exit_code == 0
    assert opsheet.load(tmp_path / "lib")["lora"].infer(x=[7, 31], rank=4)["out"].shape == [7, 31]


def test_a_namespace_is_drafted_from_its_schemas_around_what_exists(tmp_path):
    code = """
    import torch
    for name in ("first", "second"):
        torch.library.define(f"drafts::{name}", "(Tensor x, int times=2) -> Tensor")
        torch.library.impl(f"drafts::{name}", "cpu", lambda x, times=2: x.repeat_interleave(times, 0))
    """
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/first.yaml").write_text("mine")
    result = run("new", f"{source(tmp_path, code)}:torch.ops.drafts", "--out", tmp_path / "lib")
    assert result.stdout.split()[::2][:2] == ["kept", "wrote"]
    assert "shape: [N * times, ...]" in (tmp_path / "lib/second.yaml").read_text()
    assert run("verify", tmp_path / "lib/second.yaml").exit_code == 0


@pytest.mark.parametrize(
    ("code", "arguments", "cause"),
    [
        ("def f(x): return x", ["ops.py:g"], "has no `g`"),
        ("import missing_package", ["ops.py"], "ModuleNotFoundError"),
        ("import os; os._exit(3)", ["ops.py:f"], "exit status 3"),
        ("", ["ops.py"], "holds no operator"),
        ("", ["other.py:f"], "no such file"),
        ("def f(x): return x.numel()", ["ops.py:f"], "describes only tensors"),
        ("def f(x): return x", ["ops.py:f", "--like", "y=[2]"], "`y`, which is no parameter"),
        ("def f(x): return x", ["ops.py:f", "--like", "x=[B, 2]"], "write a shape in numbers"),
        ("def f(x): return x", ["ops.py:f", "--like", "x=int64[2.5]"], "one shape in whole numbers"),
    ],
)
def test_refusals_name_their_cause(tmp_path, code, arguments, cause):
    source(tmp_path, code)
    result = run("new", tmp_path / arguments[0], *arguments[1:], "--out", tmp_path / "lib")
    assert result.exit_code == 2 and cause in result.stderr
    assert not (tmp_path / "lib").exists()
