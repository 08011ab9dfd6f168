import pytest
from hypothesis import given
from hypothesis import strategies as st

from opsheet.author.splice import Edit, Source
from opsheet.spec.document import read_document

LAYOUTS = [
    "a:\n  p: old  # note\n  q: 1\n",
    "\ufeffa:\r\n  p: |  # note\r\n      old\r\n      older\r\n\r\n  # more\r\n  q: 1\r\n",
    "a: {q: 1, p: 'old'}  # note",
    "a:\n  q: 1\n  p:  # note",
    'a:\n  q: "中\u2028文" # note\n  p: >-\n    old',
    "a:\n  p: |  # note\n  q: 1\n",
]


def edited(text, value, **options):
    return Source(text).edited([Edit(read_document(text, "", []).find("a"), "p", value, **options)])


@given(st.sampled_from(LAYOUTS), st.text(st.sampled_from("a1 \n#:-[]{},'\"\\|>*&!%\t\x1b中\U0001f600\x85"), max_size=8))
def test_any_text_reads_back_and_nothing_else_changes(layout, text):
    text = "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")
    new = edited(layout, text)
    before, after = (read_document(each, "", []).find("a") for each in (layout, new))
    value = after.find("p")
    assert value.text.strip("\n") == text and after.find("q").text == before.find("q").text
    assert "# note" in new and ("\r" not in layout or new.count("\n") == new.count("\r\n"))


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        ("a:\n  p: [B, 2]  # note\n", "[B, 2*T]", "a:\n  p: [B, 2*T]  # note\n"),
        ("a:\n  p:\n    - [1]\n    - [2]\n  # note\n  q: 1\n", "[3]", "a:\n  p: [3]\n  # note\n  q: 1\n"),
        ("a:\n  p: X\n  q: 1\n", None, "a:\n  q: 1\n"),
        ("a:\n  p: X # note\n  q: 1\n", None, "a:\n  # note\n  q: 1\n"),
        ("a: {p: X, q: 1}", None, "a: {p: null, q: 1}"),
    ],
)
def test_rules_and_removals(text, value, expected):
    assert edited(text, value, is_rule=True) == expected
