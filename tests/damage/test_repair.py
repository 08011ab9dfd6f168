"""Properties that hold for any page and any evidence."""

from html.parser import HTMLParser
from importlib import import_module
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opsheet.damage.repair import repair
from opsheet.damage.scan import damage_in

HEADER = "st f_plan(T* x, int axis, P** plan); st f(P* plan, int n);"
# Each part of a source, and what renderers leave of it.
PARTS = [
    *[(text, text) for text in ["\n", "\n\n", "\r\n", " ", "  ", "\t", ". ", ", ", ":", "：", "。", "| ", "- ", "> "]],
    *[(text, text) for text in ["Pads the ", "axis", "输入张量", "Heron 10", " (T*): a", " (int): b", " (P**): c"]],
    *[(text, text) for text in ["`", "```", "$", "\\", "*", "<", ">", "[", "](", ")", "<p>", "</p>", "<li>", "<!--"]],
    *[(text, text) for text in ["undefined", "&amp;lt;", "&amp;", "Ã©", ":attr:", "{{ x }}", "\ufeff", "\0", "---"]],
    *[(source, left) for source in ["`x`", "`a<b`", "\n## Use\n", "<b>", "</b>", "**hot**"] for left in ["§", source]],
    *[(source, left) for source in ["[guide](g.md)", "\n```\nf()\n```\n"] for left in ["", "undefined", "§"]],
    ("\n| a |\n|---|\n| b |\n", "§undefined"),
    ("new words ", ""),
    ("", "§"),
]
PAIRS = st.lists(st.sampled_from(PARTS), max_size=40).map(
    lambda parts: ["".join(side) for side in zip(("", ""), *parts, strict=True)]
)
SUFFIXES = st.sampled_from([".txt", ".md", ".html"])


def check_repair(mend, source, page, suffix, source_suffix):
    mended = mend(page, suffix, HEADER, source, source_suffix)
    before, after, holes, remaining = mended.result
    assert repair(after, mended.clues).after.saved == after.saved, "a second run changes nothing"
    left = damage_in(after, certain_only=True)
    assert len(left) == len(remaining) <= len(mended.unresolved), "what is left is what is reported"
    places = {hole.place[1:3] for hole in holes}
    signs = damage_in(before, certain_only=True)
    assert all(before.place(*sign[:2])[1:3] in places for sign in signs), "every sign is a hole"
    assert all(hole.evidence for hole in holes if hole.status != "unresolved")
    rest = iter(after.text)
    assert all(character in rest for character in _outside(before, holes)), "undamaged text stays"


def _outside(page, holes):
    for number, line in enumerate(page.text.split("\n"), 1):
        for column, character in enumerate(line, 1):
            if not any(hole.place[1:3] <= (number, column) < hole.place[3:] for hole in holes):
                yield character


@settings(derandomize=True, deadline=None, max_examples=300)
@given(PAIRS, SUFFIXES, SUFFIXES)
def test_any_page_is_repaired_safely(mend, pair, suffix, source_suffix):
    check_repair(mend, *pair, suffix, source_suffix)


@pytest.mark.parametrize(
    ("source", "page", "suffix"),
    [
        ("", "&amp;#96;a § b`", ".txt"),
        ("", ":attr:&amp;#96; `x`", ".txt"),
        ("`\n| a |\n|---|\n| b |\n`x`Pads the new words ", "`§undefined§Pads the ", ".md"),
        ("\n## Use\nundefined{{ x }}", "§undefined{{ x }}", ".txt"),
        (":attr:`\n## Use\n\u2028`x`", ":attr:`§\u2028§", ".md"),
        ("\r`x`&amp;#10;\nPads the \n```\nf()\n```\n", "\r§&amp;#10;\nPads the undefined", ".txt"),
        ("", "§\n\n" + "*" * 50 + "x", ".md"),
    ],
)
def test_pages_that_fuzzing_found(mend, source, page, suffix):
    check_repair(mend, source, page, suffix, ".md")


@pytest.mark.parametrize(("bom", "line_end"), [("\ufeff", "\r\n"), ("", "\r")])
def test_a_page_keeps_the_way_it_was_saved(mend, bom, line_end):
    page, source = "§\nIt &amp;lt; pads § now.\n§", "# A\n\nIt &lt; pads `x` now.\n\n## B"
    plain, saved = mend(page, source=source), mend(bom + page.replace("\n", line_end), source=source)
    assert plain.text == source
    assert (saved.text, saved.holes) == (bom + source.replace("\n", line_end), plain.holes)


def test_mixed_line_ends_stay_mixed(mend):
    assert mend("a\r\nb\n§Heron§\rc\r\n").text == "a\r\nb\nHeron\rc\r\n"


def test_holes_of_later_rounds_have_their_places_in_the_input(mend):
    mended = mend("&amp;lt; §Heron§ §")
    assert [(hole.place.column, hole.status) for hole in mended.holes] == [
        (1, "restored"),
        (10, "dropped"),
        (30, "dropped"),
        (46, "unresolved"),
    ]


class Tags(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.open = []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        assert "p" not in self.open or tag in ("a", "code", "term", "em")
        self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


def test_the_benchmark_s_pages_get_no_wrong_fill_from_their_own_evidence(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    benchmark = import_module("repair")
    for trial in islice(benchmark.trials(seed=0), 0, None, 5):
        for evidence in ("the page alone", "a header of 7 operators", "its own source"):
            result = repair(trial.page, trial.clues[evidence])
            right, wrong = benchmark.mark(trial.damaged, result.holes)
            assert wrong == []
            assert trial.page.format != "html" or Tags(result.after.text).open == []
        assert right >= 0.9 * len(trial.damaged.key)
        assert benchmark.mark(trial.damaged, [hole._replace(text="other") for hole in result.holes])[1]
