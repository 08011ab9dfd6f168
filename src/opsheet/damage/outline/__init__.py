"""A page of any format as blocks of tokens, in which everything keeps its offset."""

from collections.abc import Iterable

from opsheet.damage.holes import Span
from opsheet.damage.outline.html import read_html
from opsheet.damage.outline.markdown import read_markdown
from opsheet.damage.outline.model import Outline, assemble
from opsheet.damage.page import Page


def outline_of(page: Page, markers: Iterable[Span] = ()) -> Outline:
    read = read_html if page.format == "html" else read_markdown
    return assemble(*read(page), {end: start for start, end in markers})
