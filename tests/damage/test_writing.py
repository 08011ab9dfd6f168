import pytest

from opsheet.damage.holes import Fill, Piece
from opsheet.damage.page import Page
from opsheet.damage.writing import write_fills

TABLE = Piece("table", rows=(("a|b",), ("<c>",)))
HTML_TABLE = "<table><tr><th>a|b</th></tr><tr><td>&lt;c&gt;</td></tr></table>"


@pytest.mark.parametrize(
    ("page", "suffix", "piece", "written"),
    [
        ("<p>§</p>", ".html", Piece("code", "<script>&{{ x }}"), "<code>&lt;script&gt;&amp;&#123;{ x }}</code>"),
        ("<code>§</code>", ".html", Piece("code", "a<b"), "a&lt;b"),
        ('<img alt="§">', ".html", Piece("code", '" onload="'), "&quot; onload=&quot;"),
        ("<h§>", ".html", Piece("heading", "A"), None),
        ("<div>§</div>", ".html", Piece("heading", "A", level=3), "<h3>A</h3>"),
        ("<p>§</p>", ".html", Piece("heading", "A"), "A"),
        ("<div><p>a<hr>§</div>", ".html", TABLE, HTML_TABLE),
        ("<p>§</p>", ".html", TABLE, f"</p>{HTML_TABLE}<p>"),
        ("<p><b>§</b></p>", ".html", TABLE, None),
        ("<p>§</p>", ".html", Piece("link", "go", url='a"b'), '<a href="a&quot;b">go</a>'),
        ("<p>§</p>", ".html", Piece("link", "go", url=" JavaScript:f()"), "go"),
        ("a §", ".md", Piece("link", "go", "[go](javascript:f())", url="javascript:f()"), "go"),
        ("a §", ".md", Piece("link", "[go]", url="a (b)"), r"[\[go\]](a%20%28b%29)"),
        ("a §", ".md", Piece("text", "*a* <b> c_d"), r"\*a\* &lt;b&gt; c_d"),
        ("a §", ".md", Piece("code", "a`b"), "`` a`b ``"),
        ("a `§`", ".md", Piece("code", "x"), "x"),
        ("| § |", ".md", Piece("code", "a|b"), r"`a\|b`"),
        ("| `§` |", ".md", Piece("code", "a|b"), r"a\|b"),
        ("a `b §", ".md", Piece("code", "a*b*c"), r"<code>a\*b\*c</code>"),
        ("## §", ".md", Piece("heading", "A"), "A"),
        ("a§b", ".md", Piece("heading", "A"), "\n\n## A\n\n"),
        ("- §", ".md", TABLE, "| a\\|b |\n  | --- |\n  | &lt;c&gt; |"),
        ("§", ".md", Piece("block", "```"), "````\n```\n````"),
        ("a § b", ".txt", Piece("code", "x"), "x"),
        ("a §th", ".txt", Piece("code", "n"), "`n`"),
    ],
)
def test_a_fill_stays_text_and_fits_its_place(page, suffix, piece, written):
    span = page.index("§"), page.index("§") + len("[object Object]")
    found = write_fills(Page(page.replace("§", "[object Object]"), f"page{suffix}"), {span: Fill(piece, "")})
    assert found.get(span) == written


def test_a_table_and_a_link_go_back_into_the_tags_that_they_kept(mend):
    page = '<table><thead>§</thead><tbody>undefined</tbody></table><p>Read <a href="§">undefined</a> first.</p>'
    assert mend(page, ".html", source="| a |\n|---|\n| b |\n\nRead [this](x.md?a&b) first.").text == (
        "<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td></tr></tbody></table>"
        '<p>Read <a href="x.md?a&amp;b">this</a> first.</p>'
    )
