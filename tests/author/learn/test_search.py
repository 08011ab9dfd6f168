import numpy
import pytest

from opsheet.author.learn.search import find_formula
from opsheet.rules import Scope, parse_rule


def table(seed, top):
    """Neighbouring rows differ in one column, as those of a walk do."""
    random, rows = numpy.random.default_rng(seed), [dict.fromkeys("abcde", 3)]
    for name in random.choice(list("abcde"), 600):
        rows.append(rows[-1] | {name: int(random.integers(1, top if name in "ab" else 7))})
    return rows


@pytest.mark.parametrize(
    "rule",
    [
        "(a + 1) // 2",
        "3 * a * b * c",
        "ceil(a / c) * c",
        "min(a + b, 64)",
        "a * c + 2 * b * c",
        "(a + 40 + 2 * c - d * e) // 3",
        "ceil(a / c) * ceil(b / c) * d",
        "(a + 2 * c - d * (d - 1) - 1) // e + 1",
    ],
)
def test_the_text_of_what_is_found_is_right_far_beyond_the_data(rule):
    def values(text, rows):
        return [parse_rule(text)(Scope(row)) for row in rows]

    rows = table(0, 90)
    columns = {name: numpy.array([row[name] for row in rows]) for name in "abcde"}
    text = find_formula(columns, numpy.array(values(rule, rows)), [64]).text(columns, len(rows))
    assert values(text, table(1, 100_000)) == values(rule, table(1, 100_000))


def test_noise_gets_no_formula():
    random = numpy.random.default_rng(0)
    assert find_formula({"a": numpy.arange(1, 200)}, random.integers(1, 9, 199), []) is None
