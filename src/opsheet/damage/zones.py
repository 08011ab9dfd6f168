"""The parts of a page that are not prose: code, math, comments and scripts.

Markdown and HTML parsers give no offsets inside a line, and a damaged page often has lost the markup that they
need. Each pattern here stops at the next opener of its kind, so that unclosed markup keeps the time linear.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

BULLET = r"(?:[-*+•◦▪▫‣·●○■–]|\d{1,3}[.)、])"

ELEMENTS = r"""
    (?P<comment><!--.*?(?:-->|\Z))
  | (?P<hidden><(?P<h>(?i:script|style|textarea))(?=[\s>]).*?(?:</(?i:(?P=h))\s*+>|\Z))
  | (?P<block><(?i:pre)(?=[\s>])(?:[^<]++|<(?!/?(?i:pre)[\s>]))*+</(?i:pre)\s*+>)
  | (?P<code><(?P<c>(?i:code|kbd|samp|tt))(?=[\s>])(?:[^<]++|<(?!/?(?P=c)[\s>]))*+</(?P=c)\s*+>)
  | (?P<math><math(?=[\s>])(?:[^<]++|<(?!/?math[\s>]))*+</math>
      | \$\$(?:[^$\n]++|\n(?![ \t]*+\n))++\$\$
      | \$(?![\s{])(?:[^$`<\n]|<(?![/a-z]))++(?<!\s)\$(?!\d)
      | \$[ ](?=[^$\n]*?[\\^_])[^$`<\n]++\$
      | \\\((?:[^\\\n]++|\\[^()])*+\\\)
      | \\\[(?!object)(?:[^\\\n]++|\n(?![ \t]*+\n)|\\[^][])*+\\\]
      | \\begin\{(?:[^\\]++|\\(?!begin\{|end\{))*+\\end\{)
"""
SPAN = r"(?P<span>(?<!`)(?P<t>`{1,4}+)(?!`)(?:[^`\n]++|\n(?![ \t]*+(?:\n|[-*+•|#]))|(?!(?P=t)(?!`))`++)++(?P=t))"
IN_HTML = re.compile(rf"(?=[<$\\])(?:{ELEMENTS})", re.DOTALL | re.VERBOSE)
IN_TEXT = re.compile(rf"(?=[<$\\`])(?:{ELEMENTS}|{SPAN}|\\[`$\\])", re.DOTALL | re.VERBOSE)

FENCE = re.compile(rf"(?:[ \t>]|{BULLET}[ \t])*+(`{{3,}}+(?!.*`)|~{{3,}}+(?=[ \t]*+[\w{{]|$))")
LITERAL_INTRO = re.compile(
    r"\s*+(?:\.\. (?:code|code-block|sourcecode|math|testcode|testoutput)::.*|(?!\.\. ).*::\s*)$"
)
CONTAINER = re.compile(rf"\s*+(?:{BULLET}\s|!!!|\?\?\?|===|:\s|<|\[\^|\\?\[object )")


class Zone(NamedTuple):
    start: int
    end: int
    kind: str
    """`block` of code, `code` element, `span` in backticks, `math`, `comment` or `hidden`."""

    @property
    def is_unseen(self) -> bool:
        return self.kind in ("comment", "hidden")


class Zones(list[Zone]):
    def at(self, offset: int) -> Zone | None:
        index = bisect_right(self, offset, key=lambda zone: zone.start) - 1
        return self[index] if index >= 0 and offset < self[index].end else None


def html_zones(text: str) -> Zones:
    return Zones(_inline(IN_HTML, text, 0, len(text)))


def text_zones(text: str, indent_is_code: bool) -> Zones:
    zones, position = Zones(), 0
    for block in _blocks(text, indent_is_code):
        zones += [*_inline(IN_TEXT, text, position, block.start), block]
        position = block.end
    zones += _inline(IN_TEXT, text, position, len(text))
    return zones


def _inline(pattern: re.Pattern[str], text: str, start: int, end: int) -> Iterator[Zone]:
    return (Zone(*match.span(), match.lastgroup) for match in pattern.finditer(text, start, end) if match.lastgroup)


def _blocks(text: str, indent_is_code: bool) -> Iterator[Zone]:
    lines = text.split("\n")
    number = offset = 0
    above = ""
    while number < len(lines):
        end = _block_end(lines, number, above, indent_is_code)
        taken = lines[number : max(end, number + 1)]
        size = sum(map(len, taken)) + len(taken)
        if end > number:
            start = offset + len(taken[0]) - len(taken[0].lstrip())
            yield Zone(start, offset + len("\n".join(taken).rstrip()), "block")
        elif taken[0].strip():
            above = taken[0]
        number, offset = number + len(taken), offset + size


def _block_end(lines: list[str], number: int, above: str, indent_is_code: bool) -> int:
    """The line after the block of code that starts at this line, or this line if none does."""
    line, rest = lines[number], range(number + 1, len(lines))
    if not line.strip():
        return number
    if fence := FENCE.match(line):
        closers = (n + 1 for n in rest if fence[1] in lines[n] and not lines[n].strip(" \t>" + fence[1][0]))
        # A row of tildes straight under a line of text underlines a title.
        underline = line.strip(" ~") == "" and not indent_is_code and number and lines[number - 1].strip()
        return number if underline else next(closers, len(lines))
    if line.lstrip().startswith(">>> "):
        return next((n for n in rest if not lines[n].strip()), len(lines))
    if line[0] not in " \t" or (depth := _indent(line) - _indent(above)) <= 0:
        return number
    after_blank = not number or not lines[number - 1].strip()
    indented = indent_is_code and depth >= 4 and after_blank and not (CONTAINER.match(above) or CONTAINER.match(line))
    if indented or ("::" in above and LITERAL_INTRO.match(above)):
        margin = _indent(above)
        return next((n for n in rest if lines[n].strip() and _indent(lines[n]) <= margin), len(lines))
    return number


def _indent(line: str) -> int:
    start = line[:200].expandtabs(4)
    return len(start) - len(start.lstrip(" "))
