"""Break a long rule, signature or prototype into lines, at its loosest joints. Only white space changes."""

import re
from collections.abc import Iterator

from markupsafe import Markup

from opsheet.pages.markup import html

WIDTH = 68
INDENT = "    "
TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[][()]|, |; | (?:for|else|if|or|and) """)
JOINTS = ["; ", ", ", " for ", " else ", " if ", " or ", " and "]


def broken(text: str, width: int = WIDTH) -> str:
    return "\n".join(_lines(text, "", width))


def hanging(text: str) -> Markup:
    """Each line as a block, so that on a narrow screen it wraps beneath itself."""
    return Markup("").join(
        Markup('<span class="op-line">{}</span>').format(line) for line in html(text).splitlines(True)
    )


def shapes(text: str) -> Markup:
    """Shapes in a row, which may wrap only between two of them."""
    return Markup(" ").join(Markup("<span>{}</span>").format(html(each)) for each in re.split(r"(?<=\],) ", text))


def _lines(text: str, margin: str, width: int) -> list[str]:
    if len(margin + text) <= width:
        return [margin + text]
    joints, groups = _outline(text)
    for joint in JOINTS:
        if cuts := [end if joint[0] != " " else start for start, end, found in joints if found == joint]:
            parts = [text[start:end].strip() for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
            # At the top level nothing else shows that the later lines carry on the first.
            inner = margin + INDENT * (not margin or joint == " if ")
            rest = [line for part in parts[1:] for line in _lines(part, inner, width)]
            return _lines(parts[0], margin, width) + rest
    start, end = max(groups, key=lambda group: group[1] - group[0], default=(0, 0))
    if end - start < width // 3:
        return [margin + text]
    return [margin + text[:start], *_lines(text[start:end], margin + INDENT, width), margin + text[end:]]


def _outline(text: str) -> tuple[list[tuple[int, int, str]], list[tuple[int, int]]]:
    """The joints that lie outside all brackets, and the insides of the outermost brackets."""
    joints, groups, opened = [], [], 0
    for token, depth in _with_depths(text):
        if depth == 0 and token[0] in "([":
            opened = token.end()
        elif depth == 0 and token[0] in ")]":
            groups.append((opened, token.start()))
        elif depth == 0 and token[0] in JOINTS:
            joints.append((*token.span(), token[0]))
    return joints, groups


def _with_depths(text: str) -> Iterator[tuple[re.Match[str], int]]:
    depth = 0
    for token in TOKEN.finditer(text):
        depth -= token[0] in ")]"
        yield token, depth
        depth += token[0] in "(["
