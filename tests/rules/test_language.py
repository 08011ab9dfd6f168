import pickle
from fractions import Fraction

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from opsheet.rules import RuleError, Scope, TensorType, dtypes, parse_rule
from opsheet.rules.errors import PastLimit
from opsheet.rules.printing import relation, with_values


def value(text, **names):
    return parse_rule(text)(Scope(x=TensorType([2, 3, 4]), **names))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("replace(x.shape, -1, 9)", [2, 3, 9]),
        ("remove(x.shape, 0)", [3, 4]),
        ("insert(x.shape, -1, 1)", [2, 3, 4, 1]),
        ("broadcast([3, 1], [2, 1, 5], [])", [2, 3, 5]),
        ("broadcastable([2], [3])", False),
        ("[*x.shape[:1], prod(x.shape[1:])]", [2, 12]),
        ("[a * b for a, b in zip(x.shape, range(3)) if b]", [3, 8]),
        ("7 / 2", Fraction(7, 2)),
        ("7 / 2 * 2", 7),
        ("7.0 / 2", 3.5),
        ("[-7 // 2, -7 % 2, ceil(-7 / 2), floor(7 / 2)]", [-4, 1, -3, 3]),
        ("(2**62 + 1) / 1", 2**62 + 1),
        ("1 < x.ndim <= 3 and x.dtype in floating", True),
        ("listed(None) + listed(1) + listed([2])", [1, 2]),
        ("index(split('ab,bc', ',')[1], 'c')", 1),
        ("real(torch.complex64)", "float32"),
    ],
)
def test_a_rule_gives_its_value(text, expected):
    assert value(text) == expected


def test_a_specs_own_name_shadows_a_constant_and_leaves_the_function():
    assert value("max(max, bool)", max=3, bool=5) == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x.__class__", "a port has only .shape"),
        ("__import__('os')", "not a function of the rule language"),
        ("prd(x.shape)", "did you mean `prod`"),
        ("lambda: 1", "not in the rule language"),
        ("(y := 1)", "not in the rule language"),
        ("f'{x}'", "not in the rule language"),
        ("2 ^ 3", "write `**`"),
        ("mode == “same”", "curly quotes"),
        ("remove(x.shape, 3)", "has no axis 3"),
        ("1 / 0", "division by zero"),
        ("-" * 100 + "1", "nested deeper"),
    ],
)
def test_a_bad_rule_says_why(text, cause):
    with pytest.raises(RuleError) as error:
        value(text)
    assert cause in str(error.value)


@pytest.mark.parametrize(
    "text",
    [
        "9**9**9",
        "[1] * 10**9",
        "range(10**12)",
        "[[1] * 1000] * 1000",
        "prod([2**200] * 50)",
        "any(False for a in range(99999) for b in range(99999))",
    ],
)
def test_work_past_a_limit_is_refused(text):
    with pytest.raises(PastLimit):
        value(text)


def test_a_relation_is_printed_from_the_rule():
    rule = parse_rule("replace(x.shape, dim, x.shape[dim] / chunks)")
    assert relation("out", rule, counted=True) == "out_i[dim] == x[dim] / chunks for every i; all other axes equal"
    scope = Scope(x=TensorType([4, 9]), dim=1, chunks=2)
    assert with_values(parse_rule("x.shape[dim] % chunks == 0"), scope) == "9 % 2 == 0"


def test_promotion_agrees_with_torch():
    for a in dtypes.DTYPES:
        for b in dtypes.DTYPES:
            for left, right in (([1], [1]), ([1], []), ([], [])):
                real = torch.result_type(*(torch.ones(s, dtype=getattr(torch, d)) for s, d in ((left, a), (right, b))))
                assert f"torch.{dtypes.promote(TensorType(left, a), TensorType(right, b))}" == str(real)
        for number in (True, 1, 1.5):
            real = torch.result_type(torch.ones(1, dtype=getattr(torch, a)), number)
            assert f"torch.{dtypes.promote(TensorType([1], a), number)}" == str(real)


arithmetic = st.recursive(
    st.integers(-9, 9).map("({})".format) | st.sampled_from("ab"),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from(["+", "-", "*", "//", "%", "<", "and", "or"]), inner)
        | st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner)
        | st.builds("({} if {} else {})".format, inner, inner, inner)
    ),
    max_leaves=10,
)


@given(arithmetic, st.integers(-20, 20), st.integers(-20, 20))
def test_integer_rules_agree_with_python_however_they_are_printed(text, a, b):
    rule = parse_rule(text)
    copies = [rule, parse_rule(rule.text), pickle.loads(pickle.dumps(rule))]
    try:
        expected = eval(text)
    except ZeroDivisionError:
        with pytest.raises(RuleError):
            rule(Scope(a=a, b=b))
    else:
        assert [each(Scope(a=a, b=b)) for each in copies] == [expected] * 3


WORDS = "x .shape .ndim [ ] ( ) , * ** / % - 1 0 2.5 'a' None ... if else for in not is len range sum min replace : =="


@given(st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join) | st.text(max_size=20))
def test_any_text_has_a_value_or_a_rule_error(text):
    try:
        first = value(text)
    except RuleError as error:
        assert str(error)
    else:
        assert repr(value(parse_rule(text).text)) == repr(first)
