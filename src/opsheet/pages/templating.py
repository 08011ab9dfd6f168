"""The Jinja environment: the user's templates before ours, and nothing printed that is not text."""

import json
import traceback
from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import compiler, nodes
from markupsafe import Markup

from opsheet.findings import CannotRun
from opsheet.pages.behaviour import behaviours, dtype_rows
from opsheet.pages.history import history
from opsheet.pages.interfaces import declaration, parameter_rows
from opsheet.pages.islands import inert, island
from opsheet.pages.linebreaks import broken, hanging, shapes
from opsheet.pages.listing import highlighted
from opsheet.pages.markup import NotText, html, significant, ticked
from opsheet.pages.platforms import alike, by_platform, recorded
from opsheet.pages.prose import prose
from opsheet.pages.sources import BUILT_IN
from opsheet.records import LABELS
from opsheet.report import counted
from opsheet.resolve.table import HEADINGS
from opsheet.rules import dtypes, show

# Each of these calls `str` on what it is given, and would let a repr past the check on output.
TEXT_FILTERS = (
    "capitalize center e escape forceescape indent lower replace safe string striptags title trim truncate upper"
)
FILTERS = (broken, counted, hanging, highlighted, inert, island, recorded, shapes, significant, ticked)
FUNCTIONS = (alike, behaviours, by_platform, declaration, dtype_rows, history, parameter_rows)
IN_QUOTES = str.maketrans({"&": "&#38;", "'": "&#39;", "<": "&lt;", ">": "&gt;", "{": "&#123;"})


def render(template: str, overrides: Path | None, digest: str, /, **context: Any) -> str:
    """`digest` changes when a template does."""
    try:
        return _environment(overrides, digest).get_template(template).render(context)
    except jinja2.TemplateSyntaxError as error:
        raise CannotRun(f"{error.filename}:{error.lineno}: the template cannot be read: {error.message}") from None
    except RecursionError:
        raise CannotRun(f"{template}: the template extends itself; write `opsheet/{template}` for ours") from None
    except (jinja2.TemplateError, ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".jinja")]
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else template
        cause = f"there is no template `{error}`" if isinstance(error, jinja2.TemplateNotFound) else error
        raise CannotRun(f"{place}: cannot render {context['links'].page}: {cause}") from None


class _CheckedJoins(compiler.CodeGenerator):
    """`a ~ b` calls `str` too."""

    def visit_Template(self, node: nodes.Template, frame: compiler.Frame | None = None) -> None:
        for join in list(node.find_all(nodes.Concat)):
            join.nodes = [nodes.Filter(part, "string", [], [], None, None, lineno=part.lineno) for part in join.nodes]
            join.set_environment(self.environment)
        super().visit_Template(node, frame)


@lru_cache(maxsize=1)
def _environment(overrides: Path | None, _digest: str) -> jinja2.Environment:
    ours = jinja2.FileSystemLoader(BUILT_IN)
    theirs = jinja2.FileSystemLoader([overrides] if overrides else [], encoding="utf-8-sig")
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.PrefixLoader({"opsheet": ours}), theirs, ours]),
        undefined=jinja2.StrictUndefined,
        autoescape=True,
        auto_reload=False,
        # With a context, since Jinja would otherwise turn a constant into text before the check.
        finalize=jinja2.pass_eval_context(lambda _, value: _printed(value)),
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.code_generator_class = _CheckedJoins
    filters = environment.filters
    filters |= {name: _text_only(filters[name]) for name in TEXT_FILTERS.split()}
    filters |= {
        each.__name__.lstrip("_"): each for each in (*FILTERS, _attribute_json, _format, _join, _prose, _show, _yaml)
    }
    environment.globals |= {"DTYPES": dtypes.DTYPES, "STATES": LABELS | {"no": "fails"}, "NODE_HEADINGS": HEADINGS}
    environment.globals |= {each.__name__: each for each in FUNCTIONS}
    return environment


def _printed(value: Any) -> Markup:
    if isinstance(value, jinja2.Undefined):
        return Markup(str(value))  # Raises for an unknown name, and is empty for an `if` with no `else`.
    return html(value)


def _text_only(function: Callable[..., Any]) -> Callable[..., Any]:
    position = int(hasattr(function, "jinja_pass_arg"))

    @wraps(function)
    def checked(*arguments: Any, **keywords: Any) -> Any:
        _printed(arguments[position])
        return function(*arguments, **keywords)

    return checked


def _join(items: Iterable[Any], separator: str = "") -> Markup:
    return html(separator).join(map(_printed, items))


@jinja2.pass_context
def _prose(context: jinja2.runtime.Context, text: str) -> Markup:
    if not isinstance(text, str):
        raise NotText(f"`prose` needs text, and was given {type(text).__name__}")
    return prose(text, context["links"])


def _show(value: Any) -> str:
    """A shape, or another value of the rule language."""
    for item in value if isinstance(value, list) else [value]:
        _printed(item)
    return show(value)


def _format(pattern: str, *values: Any) -> str:
    for value in values:
        _printed(value)
    return pattern % values


def _yaml(text: str) -> Markup:
    """One line of HTML as a YAML string. Its quotes are entities already."""
    return Markup("'{}'").format(Markup(" ".join(html(text).split()).replace("'", "&#39;")))


def _attribute_json(data: Any) -> Markup:
    """For an attribute in single quotes."""
    return Markup(json.dumps(data, separators=(",", ":"), allow_nan=False).translate(IN_QUOTES))
