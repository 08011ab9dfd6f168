"""A docstring's summary, description and parameters, with its reStructuredText as Markdown."""

import re
from textwrap import dedent
from typing import NamedTuple

from opsheet.damage.reversal import shown_for

PARAMETER_TITLES = "Args|Arguments|Parameters|Inputs|Keyword Args|Keyword Arguments"
TITLES = f"{PARAMETER_TITLES}|Returns?|Yields|Raises|Examples?|Shapes?|Attributes|See Also|References|Outputs?"
SECTION = re.compile(
    rf"^({TITLES})(?:::?[ \t]*$|\n-{{3,}}$)|^(?=:(?:param|arg|type|returns?|rtype|raises)\b|>>>)", re.M
)
# A directive, or a paragraph that ends in `::`, with the indented block that follows it.
BLOCK = re.compile(r"^(?:\.\. ([\w-]+)::(.*)|(.*)::$)((?:\n+[ \t]+.*)*)", re.M)
ROLE = re.compile(r":(?:\w+:)?(\w+):`([^`]+)`")
# Google's and NumPy's lists, and Sphinx's fields.
PARAMETER = re.compile(
    r"^(?::(?:param|arg) (?:\S+ )?)?\*{0,2}(\w+)(?: \(.*?\))?(?::|( : .*)|$)(.*(?:\n+[ \t]+.*)*)", re.M
)


class Words(NamedTuple):
    summary: str
    """Plain text."""
    description: str
    parameters: dict[str, str]


def read_docstring(text: str) -> Words:
    prose, *parts = SECTION.split(text)
    parameters: dict[str, str] = {}
    for title, body in zip(parts[::2], parts[1::2], strict=True):
        if re.fullmatch(PARAMETER_TITLES, title or "") or body.startswith((":param", ":arg")):
            found = PARAMETER.findall(dedent(body))
            parameters |= {name: _inline(" ".join(said.split())) for name, _, said in found if said.strip()}
    first, _, rest = prose.strip().partition("\n\n")
    if first.startswith(".. "):
        first, rest = "", prose
    summary, *more = re.split(r"(?<=[\w$`)][\w$`)][.!?])\s+(?=[A-Z])", _inline(" ".join(first.split())), maxsplit=1)
    description = "\n\n".join(filter(None, [*more, _markdown(rest).strip()]))
    return Words(re.sub(r"[`$]|\*\*(?=\w)|(?<=\w)\*\*(?!\w)|:(?=:$)", "", summary), description, parameters)


def _markdown(text: str) -> str:
    pieces, end = [], 0
    for match in BLOCK.finditer(text):
        pieces += [_inline(text[end : match.start()]), _block(*match.groups(""))]
        end = match.end()
    return "".join([*pieces, _inline(text[end:])])


def _block(directive: str, argument: str, lead: str, indented: str) -> str:
    body = re.sub(r"\A(:[\w-]+:(?!`).*\n)+", "", dedent(indented).strip("\n") + "\n").strip("\n")
    if directive == "math":
        return f"$$\n{f'{argument.strip()} {body}'.strip()}\n$$"
    if not directive or directive in ("code", "code-block"):
        return (f"{_inline(lead.rstrip())}:\n\n" if lead.strip() else "") + f"```{argument.strip()}\n{body}\n```"
    return f"**{directive.capitalize()}:** {_inline(' '.join(f'{argument} {body}'.split()))}"


def _inline(text: str) -> str:
    def role(match: re.Match[str]) -> str:
        piece = shown_for(match[1], match[2])
        return f"`{piece.text}`" if piece.kind == "code" else piece.text

    text = re.sub(r"`([^`<]+?) <([^`>]+)>`__?", r"[\1](\2)", ROLE.sub(role, text))
    return re.sub(r"(?<!`)``(?!`)", "`", text)
