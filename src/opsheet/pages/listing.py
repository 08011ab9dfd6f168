"""Source code as highlighted HTML, in which the names of operators are links."""

import re
from collections.abc import Callable
from functools import cache
from itertools import groupby

from markupsafe import Markup
from pygments.lexer import Lexer  # type: ignore[import-untyped]
from pygments.lexers import get_lexer_by_name  # type: ignore[import-untyped]
from pygments.token import Comment, Keyword, Number, Operator, String  # type: ignore[import-untyped]
from pygments.util import ClassNotFound  # type: ignore[import-untyped]

from opsheet.pages.markup import html

# The classes that the themes colour. Names and punctuation stay plain, which keeps pages small.
CLASSES = {Keyword: "k", Operator.Word: "k", String: "s", Number: "m", Comment: "c"}
CALLED = re.compile(r"(?<![\w.])([^\W\d][\w.]*)(?=\()")
Target = Callable[[str], str | None]


def highlighted(source: str, language: str = "python", target: Target = lambda name: None) -> Markup:
    """`target` gives the page of a called name, if it has one."""
    tokens = _lexer(language).get_tokens_unprocessed(source + "\n")
    runs = groupby(tokens, lambda token: next((name for kind, name in CLASSES.items() if token[1] in kind), ""))
    pieces = []
    for name, run in runs:
        text = "".join(token[2] for token in run)
        pieces.append(f'<span class="{name}">{html(text)}</span>' if name else _linked(text, target))
    return Markup(re.sub(r"\n(</span>)?\Z", r"\1", "".join(pieces)))


def _linked(code: str, target: Target) -> str:
    pieces = CALLED.split(code)
    urls = [target(piece) if index % 2 else None for index, piece in enumerate(pieces)]
    return "".join(
        f'<a href="{url}">{html(text)}</a>' if url else html(text) for text, url in zip(pieces, urls, strict=True)
    )


@cache
def _lexer(language: str) -> Lexer:
    try:
        return get_lexer_by_name(language)
    except ClassNotFound:
        return get_lexer_by_name("text")
