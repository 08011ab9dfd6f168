from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opsheet.rules import RuleError, Scope, Undecided, parse_rule, show, symbol
from opsheet.rules.symbols import substitute


def symbolic(text):
    return parse_rule(text)(Scope(M=symbol("M"), N=symbol("N")))


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("2 * M / 2", "M"),
        ("N + M", "M + N"),
        ("(2 * N + 2 - 4) // 2 + 1", "N"),
        ("(N - 1) // 2 + 1", "(N + 1) // 2"),
        ("M * N * 6 / (M * 2)", "3*N"),
        ("min(M, M + N)", "M"),
        ("ceil(4 * N / 2)", "2*N"),
        ("2 * M % 2 == 0", "True"),
        ("M + N >= 2", "True"),
        ("broadcast([M, 1], [M, N])", "[M, N]"),
        ("M if M == 1 else M", "M"),
    ],
)
def test_symbols_simplify(text, printed):
    assert show(symbolic(text)) == printed


@pytest.mark.parametrize("text", ["M % 2 == 0", "M == N", "M >= 2", "broadcastable([M], [N])", "range(N)"])
def test_what_holds_for_only_some_values_is_refused(text):
    with pytest.raises(Undecided):
        symbolic(text)


extents = st.recursive(
    st.integers(0, 5).map(str) | st.sampled_from("MN"),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*"), inner)
        | st.builds("({} {} {})".format, inner, st.sampled_from(["//", "%"]), st.sampled_from("234N"))
        | st.builds("ceil({} / {})".format, inner, st.sampled_from("23M"))
        | st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner)
    ),
    max_leaves=6,
)


@given(extents | st.builds("{} {} {}".format, extents, st.sampled_from(["==", "<=", "<"]), extents))
def test_what_is_said_of_symbols_holds_for_their_values(text):
    try:
        general = symbolic(text)
    except RuleError as error:
        assert isinstance(error, Undecided)
        return
    for m, n in product([1, 2, 3, 4, 7, 30], repeat=2):
        assert substitute(general, {"M": m, "N": n}) == parse_rule(text)(Scope(M=m, N=n))
