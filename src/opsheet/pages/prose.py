"""A description's Markdown as HTML in which nothing is live but links."""

from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from opsheet.pages.links import Links
from opsheet.pages.listing import highlighted
from opsheet.pages.markup import html
from opsheet.pages.mathml import BadMath, mathml

Env = dict[str, Any]


def prose(text: str, links: Links) -> Markup:
    return Markup(_parser().render(text, {"links": links, "open": []}).strip())


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)
    rules = {
        "text": _text,
        "code_inline": _code,
        "image": _image,
        "link_open": _link_open,
        "link_close": _link_close,
        **dict.fromkeys(["fence", "code_block"], _block_of_code),
        **dict.fromkeys(["heading_open", "heading_close"], _heading),
        **dict.fromkeys(["math_inline", "math_inline_double", "math_block"], _math),
    }
    for name, rule in rules.items():
        parser.add_render_rule(name, lambda _self, tokens, index, _options, env, rule=rule: rule(tokens[index], env))
    return parser


def _text(token: Token, env: Env) -> str:
    return str(html(token.content))


def _code(token: Token, env: Env) -> str:
    code = f"<code>{html(token.content)}</code>"
    url = None if env["open"] else env["links"].named(token.content)
    return f'<a href="{url}">{code}</a>' if url else code


def _block_of_code(token: Token, env: Env) -> str:
    code = highlighted(token.content.rstrip("\n"), (token.info.split() or ["text"])[0], env["links"].named)
    return f'<pre class="highlight" data-copy>{code}</pre>\n'


def _link_open(token: Token, env: Env) -> str:
    url = env["links"].written(str(token.attrs["href"]))
    env["open"].append(url)
    return f'<a href="{html(url)}">' if url else ""


def _link_close(token: Token, env: Env) -> str:
    return "</a>" if env["open"].pop() else ""


def _image(token: Token, env: Env) -> str:
    """As a link, since a page asks nothing of another host."""
    label = html(token.content or "image")
    url = None if env["open"] else env["links"].written(str(token.attrs["src"]))
    return f'<a href="{html(url)}">{label}</a>' if url else str(label)


def _heading(token: Token, env: Env) -> str:
    """Below the page's own headings, whatever level was typed."""
    return "<h3>" if token.nesting > 0 else "</h3>\n"


def _math(token: Token, env: Env) -> str:
    block = token.type != "math_inline"
    try:
        formula = mathml(token.content, block=block)
    except BadMath as error:
        env["links"].warn(token.content.strip(), f"this formula is shown as typed, since it cannot be set: {error}")
        return f"<code>{html(token.content)}</code>"
    return f'<span class="op-math op-scroll">{formula}</span>' if block else formula
