from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opsheet.findings import CannotRun
from opsheet.spec import load_catalogue, load_library, read_operator

SPEC = """\
signature: f(x, dim=0)
summary: A test.
category: test
reference: torch.squeeze
inputs:
  x: {rank: {min: 1}}
outputs:
  out:
    shape: remove(x.shape, dim)
arguments:
  dim: {type: int, max: x.ndim - 1}
examples:
  - {title: One, code: pass}
"""


def faults(text):
    operator, findings = read_operator(Path("op.yaml"), text)
    assert (operator is None) == bool(findings)
    return [(each.place.line, each.place.column, each.message) for each in findings]


def spec_of(text):
    operator, findings = read_operator(Path("op.yaml"), text)
    assert not findings
    return operator.top


@pytest.mark.parametrize(
    ("old", "new", "line", "column", "cause"),
    [
        ("arguments:", "argument:", 10, 1, "unknown key `argument`; did you mean `arguments`?"),
        ("shape:", "shap:", 9, 5, "unknown key `shap`; did you mean `shape`?"),
        ("x.shape, dim", "x.shape, dims", 9, 12, "nothing defines `dims`; did you mean `dim`?"),
        ("type: int", "type: integer", 11, 15, "did you mean `int`?"),
        ("summary: A test.\n", "", 1, 1, "the key `summary` is required"),
        ("category: test", "category: a\ncategory: b", 4, 1, "repeated; it first stands on line 3"),
        ("A test.", "[object Object]", 2, 10, "expected text"),
        ("remove(x.shape, dim)", "[*batch, D]", 9, 13, "put the whole rule or text in quotes"),
        ("remove(x.shape, dim)", "[x.shape[0]]", 9, 20, "put the whole rule or text in quotes"),
        ("  x: {", "\tx: {", 6, 1, "tabs"),
        ("dim=0", "dim=0, k=1", 1, 12, "`k` is in the signature, but is neither"),
        ("dim=0", "dim='a'", 1, 12, "the default 'a' of `dim` is not of type int"),
        ("dim=0", "dim=open('x')", 1, 12, "a default must be"),
        ("torch.squeeze", "ops.py:f", 4, 12, "there is no file `ops.py`"),
        ("examples:", "let: {a: b, b: 1 + b}\nexamples:", 12, 16, "defined in terms of itself"),
        ("examples:", "name: ../x\nexamples:", 12, 7, "a name is made of letters"),
        ("examples:", "dtypes: [flaot32]\nexamples:", 12, 9, "did you mean `float32`?"),
        ("examples:", "laws: [{holds: out is x}]\nexamples:", 12, 16, "`left == right`"),
        ("examples:", "laws: [{holds: out == y}]\nexamples:", 12, 16, "nothing defines `y`"),
        ("code: pass", "code: pass, program: f()", 13, 5, "either a `program` or `code`"),
        ("{title: One, code: pass}", "{title: One, code: pass}\n---\na: 1", 15, 1, "second YAML document"),
        ("A test.", "!!python/name:os.system x", 2, 10, "tags"),
        (SPEC, "# nothing\n", 1, 1, "empty"),
    ],
)
def test_one_fault_gives_one_finding_at_its_place(old, new, line, column, cause):
    [found] = faults(SPEC.replace(old, new))
    assert found[:2] == (line, column)
    assert cause in found[2]


def test_one_run_reports_faults_of_every_layer():
    text = SPEC.replace("summary", "sumary").replace("type: int", "type: 3").replace("x.shape, dim", "y.shape, dim")
    assert [line for line, *_ in faults(text + "derivatives: 7\n")] == [2, 9, 11, 14]


def test_scalars_read_as_in_yaml_1_2():
    text = (
        SPEC.replace("type: int,", "type: [int, str], choices: [no, on, 010],") + "tolerance: {Float16: {atol: 1e-5}}"
    )
    spec = spec_of(text.replace("title: One", "title: 1.50"))
    assert spec.arguments["dim"].choices == ["no", "on", 10]
    assert spec.tolerance["float16"].atol == 1e-5
    assert spec.examples[0].title == "1.50"


def test_an_unquoted_list_is_read_as_a_rule():
    spec = spec_of(SPEC.replace("remove(x.shape, dim)", '[min(dim, 2), "x.shape[0]"]'))
    assert spec.outputs["out"].shape.text == "[min(dim, 2), x.shape[0]]"


@pytest.mark.parametrize(
    "saved",
    ["\ufeff" + SPEC, SPEC.replace("\n", "\r\n"), f"---\n{SPEC}...\n", SPEC.replace("\n", "  \n\n"), f"{SPEC}---\n"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert spec_of(saved).model_dump() == spec_of(SPEC).model_dump()


def test_dtypes_may_be_spelt_as_torch_or_a_vendor_does():
    spec = spec_of(SPEC.replace("    shape:", "    dtype: Int64\n    shape:") + "dtypes: [torch.float32, BOOL]\n")
    assert (spec.dtypes, spec.outputs["out"].dtype.text) == (["bool", "float32"], "int64")


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)),
        "a: " + "[" * 10_000 + "]" * 10_000,
    ],
    ids=["aliases", "nesting"],
)
def test_yaml_past_a_limit_is_refused(text):
    [(_, _, cause)] = faults(text)
    assert "limit" in cause


VARIANTS = """\
variants:
  - {title: Negative, when: dim < 0, outputs: {out: {memory: view}}}
  - {title: Whole, signature: f(x), outputs: {total: {shape: []}}}
"""


def test_variants_merge_over_the_top_level_which_takes_the_rest():
    negative, whole, rest = read_operator(Path("op.yaml"), SPEC + VARIANTS)[0].forms
    assert (negative.spec.outputs["out"].memory, negative.spec.outputs["out"].shape.text) == (
        "view",
        "remove(x.shape, dim)",
    )
    assert (list(whole.spec.outputs), whole.spec.arguments) == (["total"], {})
    assert (rest.title, rest.spec.outputs["out"].memory) == ("", None)


def test_a_fault_that_variants_share_is_reported_once():
    assert len(faults(SPEC.replace("rank", "rnak") + VARIANTS)) == 1


def test_a_spec_extends_a_fragment_and_a_fault_points_into_it(tmp_path):
    fragment = tmp_path / "_base.yaml"
    fragment.write_text(SPEC + "constraints: [{require: x.ndim == n}]\n")
    (tmp_path / "a.yml").write_text("extends: _base.yaml\nlet: {n: 2}\nconstraints: [{require: dim > 0}]\n")
    (tmp_path / "b.yaml").write_text("extends: _base.yaml\nname: b\n")
    catalogue = load_catalogue([tmp_path])
    assert [each.require.text for each in catalogue.operators[0].top.constraints] == ["x.ndim == n", "dim > 0"]
    assert [(each.place.path, each.place.line) for each in catalogue.findings] == [(str(fragment), 14)]
    fragment.write_text("extends: _base.yaml\n")
    assert "circle" in load_catalogue([tmp_path]).findings[0].message


def test_pages_never_collide_and_identities_never_repeat(tmp_path):
    for file, keys in enumerate(["name: relu", "name: ReLU", "name: index", "name: relu\nversion: 2", "name: relu"]):
        (tmp_path / f"{file}.yaml").write_text(f"{SPEC}{keys}\n")
    library = load_library(tmp_path)
    assert [each.slug for each in library.operators] == ["relu@1", "ReLU-2", "index-2", "relu"]
    assert library.lookup("relu").version == 2
    assert "already defined" in library.faults[tmp_path / "4.yaml"][0].message


def test_a_newer_format_and_a_folder_with_no_spec_are_refused(tmp_path):
    with pytest.raises(CannotRun, match="found no spec"):
        load_catalogue([tmp_path])
    (tmp_path / "op.yaml").write_text(SPEC)
    (tmp_path / "library.yaml").write_text("opsheet: 2\n")
    assert "format 2" in load_catalogue([tmp_path / "op.yaml"]).findings[0].message


RICH = (SPEC + VARIANTS + "let: {n: 1}\nsample: {dim: [1]}\nknown: [{kind: law, when: n, reason: r}]\n").splitlines()
junk = st.sampled_from(
    ["", "null", "[]", "{}", "[[1]]", "{a: 1}", "[{a: [b]}]", "1.5", "true", "x y", "'['", "&a [*a]"]
)


@given(st.lists(st.tuples(st.integers(0, len(RICH) - 1), st.integers(0, 5), junk), min_size=1, max_size=3))
def test_any_value_anywhere_gives_an_operator_or_placed_findings(edits):
    lines = list(RICH)
    for number, nth, value in edits:
        parts = lines[number].split(": ")
        kept = ": ".join(parts[: 1 + nth % len(parts)])
        lines[number] = f"{kept}: {value}" + "}" * kept.count("{") + "]" * kept.count("[")
    assert all(0 < line <= len(lines) + 1 and cause for line, _, cause in faults("\n".join(lines)))
