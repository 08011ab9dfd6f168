import pytest


@pytest.mark.parametrize(
    ("page", "suffix", "repaired"),
    [
        ("a &amp;lt;b&amp;amp;gt;", ".html", "a &lt;b&gt;"),
        ("a &amp;lt;b&amp;gt;", ".md", "a &lt;b&gt;"),
        ("a &amp;lt; b", ".txt", "a < b"),
        ("cafÃ© isnâ€™t “naïve”，对。", ".md", "café isn’t “naïve”，对。"),
        ("cafÃƒÂ©", ".md", "café"),
        ("参数".encode().decode("latin-1"), ".md", "参数"),
        ("参数说明".encode().decode("gbk"), ".md", "参数说明"),
        (":attr:`x` :func:`~a.b` :ref:`a *b* <c>` :math:`x_i` :pep:`8`", ".md", r"`x` `b` a \*b\* $x_i$ PEP 8"),
        (":attr:`x` stays", ".txt", "x stays"),
        ("<p>:class:<code>A&lt;b&gt;</code></p>", ".html", "<p><code>A&lt;b&gt;</code></p>"),
    ],
)
def test_damage_that_kept_its_information_is_undone(mend, page, suffix, repaired):
    mended = mend(page, suffix)
    assert (mended.text, mended.unresolved) == (repaired, [])


@pytest.mark.parametrize(
    "page", ["caf\ufffd", "say â€ now", "{{ x }}", "<function f at 0x7f00>", "| a |\n|-|\n| b | c |"]
)
def test_damage_that_lost_it_is_unresolved(mend, page):
    mended = mend(page)
    assert (mended.text, len(mended.unresolved)) == (page, 1)
