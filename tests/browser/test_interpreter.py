"""The browser's interpreter gives the answers of `rules` and `resolve`."""

import json
import random
from pathlib import Path

import pytest

from opsheet.cases import Inside, Judge, Outside, Search
from opsheet.pages.examples import typed, values_of
from opsheet.pages.rulebook import literal, rulebook, tree
from opsheet.pipeline import verify_specs
from opsheet.resolve import ResolutionError, domain_of
from opsheet.resolve.calls import bind, resolve_among
from opsheet.rules import Between, RuleError, Scope, TensorType, dtypes, parse_rule, show
from opsheet.rules.functions import FUNCTIONS
from opsheet.spec import load_catalogue
from opsheet.verify.job import Settings

ROOT = Path(__file__).parents[2]
CATALOGUES = [ROOT / "tests/pages/specs", ROOT / "specs"]

# Data goes as JSON text, which is far quicker than Playwright's own encoding.
EVALUATE = """async (data) => {
  const load = (name) => import(new URL(`assets/${name}.js`, location));
  const modules = await Promise.all(["rules", "values", "claims"].map(load));
  const [{ Scope, evaluate }, { Tensor, show }, { attempt }] = modules;
  const names = [["x", new Tensor([2n, 3n, 4n], "float16")], ["s", new Tensor([], "float64")]];
  const value = (rule) => attempt(() => show(evaluate(rule, new Scope(names))), () => "error");
  return JSON.stringify(JSON.parse(data).map(value));
}"""
REPLAY = """async (data) => {
  const load = (name) => import(new URL(`assets/${name}.js`, location));
  const [{ resolve }, { readCall }, { show }] = await Promise.all(["resolve", "fields", "values"].map(load));
  return JSON.stringify(JSON.parse(data).map(([forms, calls]) => calls.map(([texts, compute]) => {
    const answer = resolve(forms, (form) => readCall(forms, form, Object.entries(texts)), compute);
    if (!answer.outputs) return { code: answer.code, claim: answer.claim?.text ?? null, why: answer.why() };
    const listed = (results) => results.map(({ name, shape, dtype }) => [name, show(shape), dtype ?? ""]);
    return { outputs: listed(answer.outputs), parameters: listed(answer.parameters) };
  })));
}"""

RULES = """
-7 // 2; 7 // -2; -7 % 3; 7 % -3; 7 / 2; 6 / 2; 1 / 3 * 3; (1 / 2 + 1 / 2) // 1; -7 / 2 % 2; ceil(-7 / 2); floor(-7 / 2)
2 ** 100 + 1; (2 ** 64 + 1) // 3 % 1000; 9007199254740993 / 3; 2 ** -2; 9 ** 9 ** 9; (-1) ** 1001; [1] * 10 ** 9; 1 // 0
7.5 // 2; -7.5 % 2; floor(3 * 1.1); ceil(0.1 * 30); 1 / 3 < 0.3333333333333333; 1 == 1.0; True + True; 2 ** 0.5; 1e999 == inf
x.shape[-1]; x.shape[3]; x.shape[::-1]; x.shape[-9:2]; x.shape[1:][:-1]; x.shape[5:0:-2]; [*x.shape, 1]; x.shape[1 / 2]
x.ndim; x.dtype in floating; None.shape; 1 < 2 < 2; [1, 2] < [1, 3]; 'a' < 1; None is None; 0 or []; 2 and 3; not []
all(1 // n > 5 for n in [1, 0]); all([1 // n > 5 for n in [1, 0]]); any(n > 3 for n in x.shape); [a * b for a, b in zip(x.shape, [1, 2])]
[[i, j] for i in range(3) for j in range(i) if j != 1]; enumerate('ab'); range(5, 0, -2); range(1, 2, 0); len('abc'); sum([1 / 2, 1 / 2])
prod([]); min([]); max(1, 2.5); min(x.shape); abs(-1 / 2); sorted([3, -1, 2]); distinct([1, 1.0]); index(x.shape, 4); index('abc', 'c')
replace(x.shape, -1, 9); remove(x.shape, 3); insert(x.shape, -1, 9); insert([], 0, 1); broadcast([3, 1], [0], [2, 1, 1]); broadcast([2], [3])
broadcast([[2, 1], [3]]); broadcast([2, 1]); broadcastable([2, 1], [5]); between(0, 4); not between(0, 4); between(0, 4) + 1; listed(None); listed(2); is_list(x.shape)
promote(x, s); promote(x, 1.5, complex64); promote(uint8, int8); promote(int64, 1.5); promote([x, x], None); real(complex128); real(3)
split('ab,c->d', '->'); 'b' in 'abc'; 'ab'[0] + 'c' * 2; 2 * [1]; [1] + 2; 'a' % 2; 1 if x else 2
"""  # noqa: E501


def random_rule(dice, depth):
    if not depth:
        return dice.choice(
            ["-7", "-1", "0", "1", "2", "3", "12", "2 ** 70", "True", "0.5", "-2.5", "x.shape", "x.ndim"]
        )
    a, b = (f"({random_rule(dice, dice.randrange(depth))})" for _ in "ab")
    sign = dice.choice(["+", "-", "*", "/", "/", "//", "//", "%", "%", "<", "==", "and", "or"])
    return dice.choice([f"{a} {sign} {b}"] * 6 + [f"ceil({a} / {b})", f"max({a}, {b})", f"-{a}", f"x.shape[{a}:]"])


def in_python(rule):
    try:
        return show(rule(Scope(x=TensorType([2, 3, 4], "float16"), s=TensorType([], "float64"))))
    except RuleError:
        return "error"


def same(ours, theirs):
    """The two languages print large and small floats differently, and only Python prints the sign of a zero."""
    is_float = all("." in text or "e+" in text or "e-" in text for text in (ours, theirs)) and "[" not in ours
    return ours == theirs or (is_float and float(ours) == pytest.approx(float(theirs), rel=1e-15, abs=0))


def test_rules_have_the_same_values(visit):
    dice = random.Random(0)
    written = [text.strip() for line in RULES.split("\n") for text in line.split(";") if text.strip()]
    assert all(f"{name}(" in RULES for name in FUNCTIONS)
    rules = [parse_rule(text) for text in [*written, *(random_rule(dice, 4) for _ in range(3000))]]
    answers = json.loads(visit("").evaluate(EVALUATE, json.dumps([tree(rule.tree) for rule in rules])))
    pairs = [(rule.text, in_python(rule), answer) for rule, answer in zip(rules, answers, strict=True)]
    assert [pair for pair in pairs if not same(*pair[1:])] == []


def replayed(page, calls):
    """`calls` maps each operator to (form, values, compute dtype) triples, which are typed in as a reader would."""
    data = [
        [rulebook(op), [[typed(op, form, values), dtype] for form, values, dtype in own]] for op, own in calls.items()
    ]
    return dict(zip(calls, json.loads(page.evaluate(REPLAY, json.dumps(data))), strict=True))


def resolved(operator, form, values, compute):
    given = {name: values[name] for name in typed(operator, form, values)}
    try:
        call = resolve_among([(each, bind(each, [], given)) for each in operator.forms], compute)
    except ResolutionError as error:
        return {"code": error.code, "claim": error.claim and error.claim.text}
    outputs = [[each.name, show(each.shape), each.dtype] for each in call.outputs]
    return {"outputs": outputs, "parameters": [[name, show(shape), ""] for name, shape in call.parameters.items()]}


def swept(operator):
    for form in operator.forms:
        compute = dtypes.preferred(form.spec.dtypes or dtypes.DTYPES)[0]
        inside = Inside(Search(Judge(operator, form), 0, compute))
        inside.spread(12, 100)
        cases = [case for _, case in inside.pool]
        for claim in domain_of(form).claims if cases else []:
            cases += Outside(inside).probes(claim)[:3]
        yield from ((form, case.values, compute) for case in cases)


@pytest.mark.parametrize("folder", CATALOGUES, ids=["tests", "shipped"])
def test_generated_cases_resolve_as_in_python(visit, folder):
    calls = {operator: list(swept(operator)) for operator in load_catalogue([folder]).operators}
    wrong, codes = [], set()
    for operator, answers in replayed(visit(""), calls).items():
        for call, answer in zip(calls[operator], answers, strict=True):
            codes.add(answer.get("code"))
            if (expected := resolved(operator, *call)) != {key: answer[key] for key in answer if key != "why"}:
                wrong.append((operator.name, typed(operator, *call[:2]), expected, answer))
    assert wrong == []
    assert codes >= {None, "E_SHAPE", "E_ARGUMENT", "E_CONSTRAINT"}


def fits(stated, seen):
    shape = parse_rule(stated)(Scope())
    within = (each if isinstance(each, Between) else Between(each, each) for each in shape or [])
    return shape is None or (
        len(shape) == len(seen) and all(a.low <= b <= a.high for a, b in zip(within, seen, strict=True))
    )


@pytest.mark.parametrize("folder", CATALOGUES, ids=["tests", "shipped"])
def test_recorded_calls_get_the_answers_that_torch_gave(visit, folder):
    recorded = {}
    for outcome in verify_specs([folder], Settings(cases=20, only="sweep"), reuse=True).outcomes:
        forms = outcome.evidence.forms
        probes = [call for form in forms for each in form.claims.values() for call in (each.refused, each.accepted)]
        recorded[outcome.operator] = [*(call for form in forms for call in form.samples), *filter(None, probes)]
    calls = {op: [(op.forms[c.form], values_of(c), c.dtypes["compute"]) for c in own] for op, own in recorded.items()}
    wrong = []
    for operator, answers in replayed(visit(""), calls).items():
        assert answers, operator.name
        for call, answer in zip(recorded[operator], answers, strict=True):
            shapes = {name: shape for name, shape, _ in answer.get("outputs", [])}
            agrees = call.outputs is not None and list(shapes) == list(call.outputs)
            if not (
                "code" in answer if call.raised else agrees and all(map(fits, shapes.values(), call.outputs.values()))
            ):
                wrong.append((call.text, call.outputs or call.raised, answer))
    assert wrong == []


def test_literals_keep_their_types():
    assert literal([1, 1.0, True, None, "a", 2**60]) == [
        "list",
        1,
        ["float", "1.0"],
        True,
        None,
        ["str", "a"],
        ["int", str(2**60)],
    ]
