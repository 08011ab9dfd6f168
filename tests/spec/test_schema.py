import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from jsonschema import Draft7Validator

from opsheet.cli import main
from opsheet.spec import read_operator
from opsheet.spec.document import read_document
from opsheet.spec.schema import library_schema, spec_schema

ROOT = Path(__file__).parents[2]
SPEC = Draft7Validator(spec_schema())
WHOLE = {
    "signature": "f(x, n=1)",
    "summary": "A summary.",
    "category": "test",
    "reference": "torch.neg",
    "inputs": "{x: {}}",
    "arguments": "{n: {}}",
    "outputs": "{out: {shape: x.shape}}",
    "examples": "[{title: A, code: pass}]",
}


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(child) for key, child in node.value.items()}
    return list(map(plain, node.value)) if isinstance(node.value, list) else node.value


def errors(text, validator=SPEC):
    return [f"{each.json_path}: {each.message}" for each in validator.iter_errors(plain(read_document(text, "", [])))]


def spec(**changes):
    return "".join(f"{key}: {value}\n" for key, value in (WHOLE | changes).items() if value is not None)


def test_the_command_prints_a_valid_schema():
    for options in ([], ["--library"]):
        Draft7Validator.check_schema(json.loads(CliRunner().invoke(main, ["schema", *options]).stdout))


def test_it_accepts_every_shipped_spec_fragment_and_library():
    files = [*ROOT.glob("specs/*/*.y*ml"), *ROOT.glob("tests/specs/*/*.y*ml")]
    library = Draft7Validator(library_schema())
    found = {file: errors(file.read_text("utf-8"), library if file.stem == "library" else SPEC) for file in files}
    assert files and {file: each for file, each in found.items() if each} == {}


@pytest.mark.parametrize(
    "changes",
    [
        {"inputs": "{x: {rank: 2, values: 1}}"},
        {"inputs": "{x: }", "arguments": "{n: }", "laws": "", "dtypes": "null"},
        {"inputs": "{x: {shape: [N, 2], mutated: false, dtype: [Float32], rank: {min: }}}"},
        {"signature": "f(输入)", "inputs": "{输入: {}}", "arguments": None, "outputs": "{out: {shape: []}}"},
        {"summary": "3", "category": "true", "description": "1.50"},
        {"examples": "[{title: 1, code: 2, prints: [1, 2]}, {title: B, code: pass, prints: 3.0}]"},
        {"examples": "[{title: A, program: f(), inputs: {x: [B], y: {shape: [2], dtype: int64}}, output: [B]}]"},
        {"arguments": "{n: {type: [int, float], min: 0.5, choices: [1, null]}}", "let": "{a: , b: 2}"},
        {"outputs": "{out: {}}", "variants": "[{title: 1, when: n > 0, outputs: {out: {shape: [n], memory: }}}]"},
        {"tolerance": "{Float16: {rtol: 1}}", "platforms": "[{products: A, dtypes: all}]"},
    ],
)
def test_it_accepts_the_short_forms_that_the_loader_does(changes):
    assert read_operator(Path("f.yaml"), spec(**changes))[1] == []
    assert errors(spec(**changes)) == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"sumary": "x"}, "'sumary' was unexpected"),
        ({"category": None}, "'category' is a required property"),
        ({"outputs": "{out: {dtype: int64}}"}, "'shape' is a required property"),
        ({"outputs": "{out: {shape: [], memory: alias}}"}, "'alias' is not one of"),
        ({"inputs": "{x: {rnak: 2}}"}, "'rnak' was unexpected"),
        ({"derivatives": "3"}, "greater than the maximum"),
        ({"variants": "[{when: n > 0}]"}, "'title' is a required property"),
        ({"variants": "[{title: A, version: 2}]"}, "'version' was unexpected"),
    ],
)
def test_it_refuses_mistakes(changes, cause):
    assert cause in "\n".join(errors(spec(**changes)))


def test_every_key_has_a_description():
    schema = spec_schema()
    parts = [schema, *schema["definitions"].values()]
    assert [key for part in parts for key, each in part["properties"].items() if not each.get("description")] == []
