"""Signs of certain damage. Each search starts from a literal, so that a clean page costs a few passes of `str.find`."""

import re
from collections.abc import Iterator
from html.entities import html5
from pathlib import PurePath
from typing import NamedTuple

from opsheet.damage import mojibake
from opsheet.damage.holes import Span
from opsheet.damage.page import Page
from opsheet.damage.tables import split_rows

CHINESE = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff5e"
CLASSES = "Object|Promise|Array|Undefined|Null|Module|Function|Map|Set|Window|Text|HTML[A-Za-z]*Element"
MARKER = re.compile(rf"\[object(?:[ \n\xa0]|&nbsp;|%20)(?:{CLASSES})\\?\]")
ONLY_MARKERS = re.compile(rf"(?:<[^<>]*+>|[\s`~,]|undefined|{MARKER.pattern})++")
UNDEFINED = re.compile("undefined")
BEFORE_FUSED = re.compile(rf"(?:{MARKER.pattern}|undefined|[{CHINESE}])\Z")
# A lost table or link can keep its tags, which then stand between the two.
BEFORE_TAGS = re.compile(rf"""{MARKER.pattern}(?:["'][^<>]*+>|(?:\s*+</?t(?:head|body|r|d|h)>)++\s*+)\Z""")
AFTER_FUSED = re.compile(rf"\\?{MARKER.pattern}|undefined|[{CHINESE}]")
# In Chinese prose, the word is meant where it is quoted, glosses a term, or belongs to an English phrase.
MEANT = re.compile(r"[（(“\"「『]undefined[）)”\"」』]|[A-Za-z0-9_]undefined|.undefined(?:[ -]?[A-Za-z]|_)", re.DOTALL)
ADDRESS = re.compile(r" at 0x[0-9a-fA-F]++(?:[,;][^<>\n]{0,200}?)?(?:>|&gt;)")
BEFORE_ADDRESS = re.compile(r"(?:<|&lt;)[A-Za-z_](?:(?:<|&lt;)\w++(?:>|&gt;)|[\w .'-])*+\Z")
SAMPLE_LINE = re.compile(r"\s*+(?:\d++\. )?\w++\(\w++: .*\) -> .*|\s{4,}+['\"]?<.*>['\",]*+")
TEMPLATE = re.compile(
    r"""\{(?: (?<![\\^_{]\{) \{ -?\s*+ \.?[^\W\d][\w.-]*+
              (?:\s*+[|(\[+*/~][^{}\n]{0,200}+ | \ (?:if|or)\ [^{}\n]{0,200}+)? \s*+-? \}\}
            | %-?\s*+ (?:end)?(?:if|elif|else|for|block|include|extends|macro|set|raw|with|import|from|call|filter)\b
              [^{}\n]{0,200}? %\} )""",
    re.VERBOSE,
)
TEX_COMMAND = re.compile(r"\\[A-Za-z]+(?:\{[^ \n]*\})?\Z")
ENTITY = re.compile(r"&amp;(?:amp;)*(#\d{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,31};)")
ROLE_NAMES = (
    "attr|class|func|meth|mod|data|const|exc|obj|ref|doc|math|term|code|any|type|member|macro|struct|enum|var|expr"
    "|envvar|option|file|samp|command|keyword|numref|literal|abbr|kbd|guilabel|download|pep|rfc"
)
ROLE = re.compile(
    rf":(?<![A-Za-z0-9:]:)(?:(?:py|c|cpp|js|std):)?(?P<role>{ROLE_NAMES}):"
    r"(?:`(?P<ticked>(?:[^`\n]|\n(?!\s*+\n)){1,300}+)`(?!`)|<code>(?P<coded>[^<]{1,300}+)</code>)"
)


class Sign(NamedTuple):
    start: int
    end: int
    kind: str
    certain: bool = True

    @property
    def span(self) -> Span:
        return self.start, self.end


def find_signs(page: Page) -> list[Sign]:
    """In order, and without overlaps."""
    in_prose = [*_undefined(page), *_addresses(page), *_templates(page), *_entities(page), *_roles(page)]
    in_prose += [Sign(*span, "mojibake") for span in mojibake.find(page.text)]
    signs = [*_markers(page), *(sign for sign in in_prose if _in_prose(page, sign))]
    signs += [Sign(offset, offset + 1, "table", certain) for offset, certain in split_rows(page)]
    kept: list[Sign] = []
    for sign in sorted(signs):
        if not kept or kept[-1].end <= sign.start:
            kept.append(sign)
    return kept


def _in_prose(page: Page, sign: Sign) -> bool:
    zone = page.zone_at(sign.start)
    return zone is None or (zone.kind == "math" and sign.kind == "entity")


def _markers(page: Page) -> Iterator[Sign]:
    alone: dict[int, bool] = {}
    for match in MARKER.finditer(page.text):
        is_escaped = match[0].endswith("\\]") and page.text.endswith("\\", 0, match.start())
        start = match.start() - 1 if is_escaped else match.start()
        zone = page.zone_at(match.start())
        if zone is None or zone.kind == "math":
            yield Sign(start, match.end(), "marker")
        elif zone.kind in ("block", "code", "span"):
            if zone.start not in alone:
                alone[zone.start] = bool(ONLY_MARKERS.fullmatch(page.text, zone.start, zone.end))
            if alone[zone.start]:
                # A block in Markdown was typed by its author, and may well show what a program prints.
                yield Sign(start, match.end(), "marker", zone.kind != "block" or not page.is_typed_code(zone))


def _undefined(page: Page) -> Iterator[Sign]:
    text = page.text
    for match in UNDEFINED.finditer(text):
        start, end = match.span()
        sides = [BEFORE_FUSED.search(text, max(0, start - 40), start), AFTER_FUSED.match(text, end)]
        sides += [BEFORE_TAGS.search(text, max(0, start - 200), start)] if text.startswith("</", end) else []
        fused = [side[0] for side in sides if side]
        if any(len(side) > 1 for side in fused) or (fused and not MEANT.match(text, max(0, start - 1))):
            yield Sign(start, end, "undefined")


def _addresses(page: Page) -> Iterator[Sign]:
    for match in ADDRESS.finditer(page.text):
        if opening := BEFORE_ADDRESS.search(page.text, max(0, match.start() - 200), match.start()):
            yield Sign(opening.start(), match.end(), "address", not _is_sample(page, match.start()))


def _is_sample(page: Page, offset: int) -> bool:
    """Plain text has no markup for code, so a line that is a typed signature or indented output may be a sample."""
    start, end = page.line_round(offset)
    return page.format == "text" and end - start < 2000 and bool(SAMPLE_LINE.fullmatch(page.text, start, end))


def _templates(page: Page) -> Iterator[Sign]:
    for match in TEMPLATE.finditer(page.text):
        if not TEX_COMMAND.search(page.text, max(0, match.start() - 60), match.start()):
            yield Sign(*match.span(), "template")


def _entities(page: Page) -> Iterator[Sign]:
    matches = ENTITY.finditer(page.text)
    return (Sign(*match.span(), "entity") for match in matches if match[1][0] == "#" or match[1] in html5)


def _roles(page: Page) -> Iterator[Sign]:
    if (":`" in page.text or ":<code>" in page.text) and ".rst" not in PurePath(page.path.lower()).suffixes:
        yield from (Sign(*match.span(), "role") for match in ROLE.finditer(page.text))
