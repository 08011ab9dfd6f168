"""TeX to MathML that holds nothing but math."""

import re
from html import unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from opsheet.pages.markup import html

# `\href`, `\style` and `\class` would otherwise let a description reach outside its formula.
ATTRIBUTES = re.compile(
    r"display|displaystyle|scriptlevel|mathvariant|mathsize|stretchy|fence|form|separator|accent(under)?|largeop"
    r"|movablelimits|(min|max)size|[lr]space|width|height|depth|voffset|linethickness|(column|row)(align|spacing|lines)"
)


class BadMath(ValueError):
    pass


def mathml(tex: str, *, block: bool) -> str:
    try:
        root = convert_to_element(tex, display="block" if block else "inline")
    except Exception as error:  # Its errors share no base class.
        raise BadMath(type(error).__name__) from None
    return _written(root)


def _written(element: Element) -> str:
    text = unescape(element.text or "")
    if element.tag != "mtext" and re.match(r"\\[A-Za-z]", text):
        raise BadMath(f"`{text}` is not known")
    if not re.fullmatch(r"m[a-z]+|none", element.tag):
        raise BadMath(f"`{element.tag}` is not MathML")
    kept = "".join(f' {name}="{html(value)}"' for name, value in element.items() if ATTRIBUTES.fullmatch(name))
    return f"<{element.tag}{kept}>{html(text)}{''.join(map(_written, element))}</{element.tag}>"
