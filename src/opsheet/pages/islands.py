"""Carry blocks of HTML, the islands, through any Markdown renderer unchanged.

MkDocs leaves the links in raw HTML alone and Zensical rewrites them, so only a Markdown link is right in both. An
island that links to other pages is therefore written as one line of inline HTML, with Markdown links in it.
"""

import re
from collections.abc import Callable

from markupsafe import Markup

from opsheet.pages.markup import html

INLINE = "<span hidden></span>"
"""A line that starts with this is a paragraph, in which links are seen."""
ISLAND = re.compile(rf'^(?:{INLINE})?<(?:div|section) class="op[ "].*+(?:\n.++)*+', re.MULTILINE)
PAGE_LINK = re.compile(r'<a href="(?![a-zA-Z][a-zA-Z0-9+.-]*:|[#/])([^"]+)">(.*?)</a>', re.DOTALL)
MARKDOWN_LINK = re.compile(r"\[([^][]*)\]\(([^()]*)\)")
PRE = re.compile(r"<pre\b.*?</pre>", re.DOTALL)
# What Python-Markdown, or one of the extensions that Material and Zensical switch on, would act on.
ACTIVE = re.compile(
    r"""[\\`*\[\]|~^$] | @(?!\d) | (?<![^\W_])_ | _(?![^\W_]) | (?<![&"])\# | :(?=\S) | !(?=<a\ |$)
        | (?<=([=+.-]))\1 | (?<=[\dc+=])/(?=[\do=-]) | \((?=(?:c|r|tm)\)) | (?<=www)\.
        | (?<=\d)(?:s(?=t\b)|[nr](?=d\b)|t(?=h\b))""",
    re.VERBOSE,
)
FENCE = re.compile(r"^([ >]*)([`~])", re.MULTILINE)


def island(body: str, name: str, searched: bool = False) -> Markup:
    """A blank line would end the block, and a fence at the start of a line would be seen even inside it."""
    kept = PRE.sub(lambda pre: re.sub(r"\n(?=[ ]*\n)", "&#10;", pre[0]), str(body).strip())
    kept = FENCE.sub(lambda fence: f"{fence[1]}&#{ord(fence[2])};", re.sub(r"\n\s*\n", "\n", kept))
    # Material's indexer tells excluded elements apart by tag alone, so no section may hold another.
    tag, excluded = ("div", "") if searched else ("section", " data-search-exclude")
    return Markup(f'\n\n<{tag} class="op op-{name}"{excluded}>\n{kept}\n</{tag}>\n\n' if kept else "")


def inert(text: object) -> Markup:
    """Text for a line of Markdown, such as a heading."""
    return Markup(_defused(" ".join(html(text).split())))


def portable(page: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", ISLAND.sub(lambda match: _with_markdown_links(match[0]), page))


def as_html(block: str, url: Callable[[str], str]) -> str:
    """One island of a portable page as plain HTML again. `url` says where a link's target is in the built site."""
    if not block.startswith(INLINE):
        return block
    linked = MARKDOWN_LINK.sub(lambda link: f'<a href="{url(link[2])}">{link[1]}</a>', block.removeprefix(INLINE))
    return re.sub(r"&#x0(\w\w);", lambda entity: chr(int(entity[1], 16)), linked)


def _with_markdown_links(block: str) -> str:
    if not PAGE_LINK.search(block):
        return block
    line = PRE.sub(lambda pre: pre[0].replace("\n", "&#10;"), block).replace("\n", " ")
    pieces = PAGE_LINK.split(line)
    links = zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
    rest = "".join(f"[{_defused(text)}]({target}){_defused(after)}" for target, text, after in links)
    return INLINE + _defused(pieces[0]) + rest


def _defused(text: str) -> str:
    return ACTIVE.sub(lambda match: f"&#x{ord(match[0]):03x};", text)
