import subprocess
import sys

import pytest

from opsheet.damage import page
from opsheet.damage.scan import scan_paths, scan_text
from opsheet.findings import CannotRun

TABLE = "| a | b |\n|---|---|\n"


def found(text, suffix=".md", severity="error"):
    """The spans that the findings point at."""
    lines = text.split("\n")
    places = [finding.place for finding in scan_text(text, f"page{suffix}") if finding.severity == severity]
    return [lines[place.line - 1][place.column - 1 : place.end_column - 1] for place in places]


@pytest.mark.parametrize(
    ("text", "suffix", "spans"),
    [
        ("Pads [object Object] now", ".txt", ["[object Object]"]),
        ("Pads `[object Object]` now", ".md", ["[object Object]"]),
        (r"Pads \[object Object\] now", ".md", [r"\[object Object\]"]),
        ("<code>[object Promise]</code>", ".html", ["[object Promise]"]),
        ("<pre><code>[object Object]</code></pre>", ".html", ["[object Object]"]),
        ('<img src="[object%20Object]">', ".html", ["[object%20Object]"]),
        ("It costs $5, [object Object] or 6$", ".md", ["[object Object]"]),
        ("- item\n\n    [object Object] too", ".md", ["[object Object]"]),
        ("[object Object]undefinedThe rest", ".txt", ["[object Object]", "undefined"]),
        ("<thead>[object Object]</thead><tbody>undefined</tbody>", ".html", ["[object Object]", "undefined"]),
        ("详见undefined。", ".txt", ["undefined"]),
        ("Default: <function f.<locals>.g at 0x7f00aa>.", ".md", ["<function f.<locals>.g at 0x7f00aa>"]),
        ("<p>&lt;a.B object at 0x7F00&gt;</p>", ".html", ["&lt;a.B object at 0x7F00&gt;"]),
        ("Hi {{ port.name | upper }} {% endfor %}", ".md", ["{{ port.name | upper }}", "{% endfor %}"]),
        ('<a href="{{url}}">x</a>', ".html", ["{{url}}"]),
        ("a &amp;lt; b &amp;amp;#39;", ".html", ["&amp;lt;", "&amp;amp;#39;"]),
        ("cafÃ© isnâ€™t", ".txt", ["Ã©", "â€™"]),
        ("鍙傛暟璇存槑", ".txt", ["鍙傛暟璇存槑"]),
        ("caf\ufffd", ".txt", ["\ufffd"]),
        ("参数:attr:`x`, :py:func:`~a.b`", ".md", [":attr:`x`", ":py:func:`~a.b`"]),
        ("<p>:attr:<code>x</code></p>", ".html", [":attr:<code>x</code>"]),
        (TABLE + "| x | int | None |", ".md", ["|"]),
        (TABLE + "| x | $|x|$ |", ".md", ["|"]),
        ("a | b\n--|--\nx | y | z", ".MD", ["|"]),
    ],
)
def test_certain_damage(text, suffix, spans):
    assert found(text, suffix) == spans


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("The behaviour is undefined. NaN, None and null are values. See ./a.md, or see .gitignore.", ".md"),
        ("行为未定义（undefined），属于undefined behavior。", ".md"),
        (r"$\frac{{a}}{{b}}$, \({{x}}\), $$ {{y}} $$ and \sqrt{{z}}, int a[][2] = {{1, 2}, {3, 4}}", ".md"),
        ('<td style="undefined;width: 1px">&#123;&#123; x }} &#38;lt; &#91;object Object]</td>', ".html"),
        ("```js\nString({}) // [object Object] {{ x }} <f at 0x7f00>\n```", ".md"),
        ("- item\n\n  ~~~\n  {{ x }}\n  ~~~", ".md"),
        ("Like so:\n\n    {{ x }}\n", ".md"),
        ("Example::\n\n    {{ x }}\n\n>>> f\n<function f at 0x7f00>", ".txt"),
        ('Write `{{ x }}`, `&amp;lt;` or ``"[object Object]" + `a` ``.', ".md"),
        ("<PRE>{{ x }} &amp;lt;</PRE><code>{{ y }}</code><script>'[object Object]'</script><!-- {{ z }} -->", ".html"),
        ("naïve “CAFÉ” São Ângelo 5 × ½ Größe 锅炉和链条 the sign � R&amp;D;", ".md"),
        ("Q&amp;A :smile:`x` note:ref:`y` [object detection](a.md)", ".md"),
        (":attr:`x`", ".rst.txt"),
        (TABLE + "| x | $\\|x\\|$ |\n| short |\n\nx | y | z", ".md"),
        ("```\n" + TABLE + "| x | y | z |\n```", ".md"),
    ],
)
def test_ordinary_text_is_left_alone(text, suffix):
    assert scan_text(text, f"page{suffix}") == []


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("For more, see .", " ."),
        ("Siehe , bitte", " ,"),
        ("The can be wide.", "The can"),
        ("A tensor to cut. are allowed.", "are"),
        ("as the  explains", "  "),
        ("Run it:\n\nundefined\n", "undefined"),
        ("Links:\n- \n", "- "),
        ("取值参见。", "参见。"),
        ("张量，。", "，。"),
        ("```\n[object Object]\n```", "[object Object]"),
        (TABLE + "| x | `a | b` |", "|"),
    ],
)
def test_suspects_are_listed_apart(text, span):
    assert (found(text, severity="suspect"), found(text)) == ([span], [])
    assert scan_text(text, "page.md", certain_only=True) == []


def test_in_plain_text_a_repr_in_a_typed_signature_is_only_suspect():
    line = "run(self: Group, opts: Options = <Options object at 0x7f00>) -> None"
    assert found(line, ".txt", "suspect") == found(line, ".md") == ["<Options object at 0x7f00>"]


@pytest.mark.parametrize(
    ("comment", "spans"),
    [
        ("<!-- opsheet: allow -->", []),
        ("<!-- Opsheet: allow marker, undefined -->", ["{{ x }}"]),
        ("`<!-- opsheet: allow -->`", ["[object Object]", "{{ x }}"]),
    ],
)
def test_a_comment_allows_the_kinds_that_it_names(comment, spans):
    assert found(f"{comment}\n[object Object] {{{{ x }}}}") == spans


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
def test_places_count_characters_however_the_page_was_saved(bom, line_end):
    text = bom + "中[object Object]\n```\n{{ a }}\n```\n\t😀{{ b }}\n".replace("\n", line_end)
    assert [finding.place[1:3] for finding in scan_text(text, "page.md")] == [(1, 2), (5, 3)]


def test_a_folder_gives_its_pages_and_one_that_cannot_be_read_stops_no_other(tmp_path):
    for name in ["my docs/a.MD", "b.html", ".git/c.md", "node_modules/d.md", "e.js"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("[object Object]")
    (tmp_path / "a.txt").write_bytes("fine\ncafé".encode("latin-1"))
    (tmp_path / "loop").symlink_to(tmp_path)
    findings = scan_paths([tmp_path, tmp_path / "b.html"])
    places = [str(finding.place).removeprefix(f"{tmp_path}/") for finding in findings]
    assert places == ["a.txt:2:1", "b.html:1:1", "my docs/a.MD:1:1"]
    assert "not UTF-8" in findings[0].message


def test_a_page_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.md").open("wb") as file:
        file.truncate(page.MAX_BYTES + 1)
    assert "larger than the limit of 20,000,000 bytes" in scan_paths([tmp_path])[0].message


def test_a_missing_path_cannot_be_scanned(tmp_path):
    with pytest.raises(CannotRun, match="no such file"):
        scan_paths([tmp_path / "gone"])


def test_scanning_a_clean_page_imports_no_library():
    code = "import sys, opsheet.damage.scan as s; s.scan_text('café 中', 'a.md'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "opsheet.damage.signs" in modules
    assert not {"ftfy", "rapidfuzz", "pydantic", "yaml", "markdown_it", "torch"} & set(modules)
