"""Turn values into HTML that shows them as typed, and refuse values that are not text."""

import re

from markupsafe import Markup

# `{` and `&` are numeric so that a typed `{{ x }}` or `&lt;` is never taken for a renderer's mistake.
ENTITIES = str.maketrans(
    {"&": "&#38;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#39;", "{": "&#123;", "\t": "&#9;", "\r": ""}
)
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class NotText(TypeError):
    """A template was about to print None, or the repr of an object."""


def html(value: object) -> Markup:
    """Text or a number, escaped. What is already `Markup` stays as it is."""
    if isinstance(value, Markup):
        return value
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise NotText(f"cannot print {'None' if value is None else f'a {type(value).__name__}'}: it is not text")
    return Markup(UNPRINTABLE.sub("\ufffd", str(value)).translate(ENTITIES))


def ticked(text: str) -> Markup:
    """One of opsheet's own messages, with its backticks as code."""
    return Markup(re.sub(r"(`+) ?(.+?) ?\1(?!`)", r"<code>\2</code>", str(html(text))))


def significant(number: float) -> str:
    return f"{number:.2g}"
