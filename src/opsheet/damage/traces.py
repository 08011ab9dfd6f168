"""Traces that vanished text leaves in a sentence. They are only suspect: a writer can make each of them too."""

import re
from collections.abc import Iterator

from opsheet.damage.page import Page
from opsheet.damage.signs import CHINESE, Sign

VERB = r"(?:is|are|was|were|can|must|should|has|have)\b"
# The shapes of punctuation hold in any language. The last few add the commonest English and Chinese cases.
TRACE = re.compile(
    rf"""
      (?<=[^\W\d_]) [ ] [.,] (?=[ ][^\W\d]|[ ]*+$|</)      # a space before a full stop or a comma
    | (?<=[^\W\d_][,:]) [ ] [.,] (?=[ ][^\W\d]|[ ]*+$|</)
    | (?<=[^\W\d_][^\W\d_]) [ ][ ] (?=[a-z]{{2}})(?![^\n]{{0,80}}[ ][ ][ ]) # two spaces inside a sentence
    | (?<=\w[ ]) \(\) (?=[ .,]) | （） | “” | 《》 | 「」     # brackets round nothing
    | [，、：] [，。、；]                                     # two marks with nothing between
    | (?:(?<=^)|(?<=[ >])) undefined (?<![^\n>]undefined) (?=[ ]*+$|</(?:p|li|div)>) # in place of a block
    | (?<=[a-z][a-z][a-z]\.[ ]) (?<!etc\.[ ]) {VERB}        # a sentence with no subject
    | \b(?:[Tt]he|An) [ ]++ (?:{VERB}|of\b)
    | \b(?:[Ss]ee|[Rr]efer[ ]to) [ ] undefined\b (?![ -]behavio)
    | (?:[参详请][见阅]|请参考|详情参考) [。，；）]
    | (?<=[{CHINESE}]) [ ]++ [。，]
    """,
    re.MULTILINE | re.VERBOSE,
)


def find_traces(page: Page) -> Iterator[Sign]:
    for match in TRACE.finditer(page.text):
        if not page.zone_at(match.start()):
            yield Sign(*match.span(), "trace", certain=False)
