"""Descriptions: nothing goes live, names link, and dead links fail."""

import pytest

from opsheet.damage.scan import scan_paths
from opsheet.pages.linebreaks import broken


def described(project, text):
    project.edit("net/concat", "reference:", f"description: |\n  {text}\nreference:")
    return project.render("net/concat", "net/linear", "std/stack")


def test_typed_text_is_not_taken_for_damage(whole):
    assert scan_paths([whole.out]) == []
    assert "<script>alert(1)</script> {{ x }} &lt;" in whole.text("net/typed")
    assert whole.source("net/typed").count("<script") == 1


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("See `linear`.", "[<code>linear</code>](linear.md)"),
        ("See `torch.stack()`.", "](../std/stack.md)"),
        ("See `std/stack`.", "](../std/stack.md)"),
        ("See [it](../std/stack.md#examples).", "[it](../std/stack.md#examples)"),
        ("`chunk` has no page here, [nor this](chunk.md).", "<code>chunk</code> has no page here, nor this."),
        ("[a](https://example.org/?a=1&b)", '<a href="https://example.org/?a=1&#38;b">a</a>'),
        ("[a](ftp://example.org) [b](x-app:run)", "<p>a b</p>"),
        ("![a](https://example.org/a.png)", '<a href="https://example.org/a.png">a</a>'),
        ("$x^2$ costs $5 or $6", "</msup></mrow></math> costs $5 or $6"),
    ],
)
def test_a_description_becomes(project, text, wanted):
    assert described(project, text).findings == []
    assert wanted in project.source("net/concat")


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        (
            "See [it](linaer.md).",
            12,
            "the link to `linaer.md` is dead: there is no such page; did you mean `linear.md`?",
        ),
        ("See [it](#exmples).", 12, "the link to `#exmples` is dead"),
        ("It is [object Object].", 9, "a renderer was handed an object"),
    ],
)
def test_a_fault_in_a_description_costs_the_page(project, text, column, cause):
    (finding,) = described(project, text).findings
    assert (finding.place.line, finding.place.column, finding.severity) == (5, column, "error")
    assert cause in finding.message
    assert not (project.out / "net/concat.md").exists()
    assert "concat.md" not in project.source("net/index")


def test_a_link_to_a_written_page_is_checked_on_every_run(project):
    manual = project.out.parent / "my guide.md"
    manual.write_text("# Guide")
    assert described(project, "See [it](<../../my guide.md>).").findings == []
    manual.unlink()
    assert len(project.render("net/concat", "net/linear", "std/stack").findings) == 1


def test_a_formula_that_cannot_be_set_is_shown_as_typed(project):
    (finding,) = described(project, r"Take $\nosuch{x}$.").findings
    assert finding.severity == "suspect"
    assert r"Take \nosuch{x}." in project.text("net/concat")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("a if b else c", ["a if b else c"]),
        ("first if one else second if two else third", ["first if one", "    else second if two", "    else third"]),
        ("out == [the_batch, 'a, b', other]", ["out == [", "    the_batch,", "    'a, b',", "    other", "]"]),
    ],
)
def test_long_rules_break_at_their_joints(text, lines):
    assert broken(text, 24).split("\n") == lines
