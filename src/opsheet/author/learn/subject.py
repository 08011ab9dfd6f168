"""What can be read off a callable without calling it."""

import ast
import inspect
import keyword
import re
import textwrap
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import torch
from torch._library.custom_ops import OPDEFS, CustomOpDef

from opsheet.author.learn.annotations import from_schema, from_signature
from opsheet.author.learn.parameters import KEYWORD_ONLY, REQUIRED, VARIADIC, CannotDraft, Parameter, without

MAX_CONSTANTS = 8
MAX_OVERLOADS = 3
AXES = r"[\[(]((?!Tensor|int|float|bool|optional)[\w /*+-]+(?:,[\w /*+-]*)+|[A-Z]\w?)[\])]"
STATED_AXES = [
    r"""\b{0}: \w+\[[\w.]+, ["']([\w ]+)["']\]""",
    r"^\s*(?::param |# )?{0}\b(?: \([^()]*\))? ?:[^=#\n]*?(?<!\w)" + AXES,
    r"^\s*{0}\b[^#\n]*,\s*#.*?" + AXES,
]


@dataclass
class Subject:
    target: Any
    parameters: list[Parameter]
    source: ast.Module
    docstring: str = ""
    outputs: list[str] = field(default_factory=list)
    """Their names, where a schema gives them."""
    left_out: list[str] = field(default_factory=list)
    overloaded: bool = False

    @property
    def is_module(self) -> bool:
        return is_module(self.target)

    @property
    def numbers(self) -> list[int]:
        """Those in the code and the defaults: likely block sizes and thresholds."""
        found = [node.value for node in ast.walk(self.source) if isinstance(node, ast.Constant)]
        scope = getattr(inspect.getmodule(_python(self.target)), "__dict__", {})
        found += [scope.get(node.id) for node in ast.walk(self.source) if isinstance(node, ast.Name)]
        found += [each.default for each in self.parameters]
        return list(dict.fromkeys(n for n in found if type(n) is int and 2 < n < 1 << 20))[:MAX_CONSTANTS]

    @property
    def thresholds(self) -> list[int]:
        """Those of the numbers that the code compares something with."""
        tests = (each for each in ast.walk(self.source) if isinstance(each, ast.Compare))
        compared = {node.value for test in tests for node in ast.walk(test) if isinstance(node, ast.Constant)}
        return [number for number in self.numbers if number in compared]

    @property
    def words(self) -> list[str]:
        """Those in the code and the docstring: likely choices."""
        found = [node.value for node in ast.walk(self.source) if isinstance(node, ast.Constant)]
        found += re.findall(r"""['"]([\w-]+)['"]""", inspect.getdoc(self.target) or "")
        return list(dict.fromkeys(each for each in found if isinstance(each, str) and re.fullmatch(r"[\w-]+", each)))

    @cached_property
    def axes(self) -> dict[str, list[str]]:
        """What the author calls each input's axes: in `b, t = x.shape`, an annotation, a comment or the docstring."""
        found: dict[str, list[str]] = {}
        for node in ast.walk(self.source):
            match node:
                case ast.Assign([ast.Tuple(targets)], value) if all(isinstance(each, ast.Name) for each in targets):
                    if match := re.fullmatch(r"(\w+)\.(shape|size\(\))", ast.unparse(value)):
                        found.setdefault(match[1], [ast.unparse(each) for each in targets])
        text = _text(_python(self.target)) if self.is_own else ""
        for name in (each.name for each in self.parameters if each.name not in found):
            if match := next(filter(None, (re.search(form.format(name), text, re.M) for form in STATED_AXES)), None):
                found[name] = re.split(r"\s*,\s*" if "," in match[1] else " +", match[1].strip(" ,"))
        return found

    @property
    def is_own(self) -> bool:
        return _is_own(_python(self.target))

    def compared_with(self, name: str) -> list[str]:
        tests = [each for each in ast.walk(self.source) if isinstance(each, ast.Compare)]
        own = [node for test in tests if ast.unparse(test.left).endswith(name) for node in ast.walk(test)]
        return [node.value for node in own if isinstance(node, ast.Constant) and isinstance(node.value, str)]

    def dropping(self, names: list[str]) -> "Subject":
        kept = without(self.parameters, names)
        gone = [each.name for each in self.parameters if each.name not in [other.name for other in kept]]
        return replace(self, parameters=kept, left_out=[*self.left_out, *gone])


def is_module(target: Any) -> bool:
    return isinstance(target, type) and issubclass(target, torch.nn.Module)


def readings(target: Any) -> list[Subject]:
    """One for each way to call it, the fullest first."""
    function = _python(target)
    source = _source(function)
    own = _is_own(function)
    docstring = inspect.cleandoc(function.__doc__ or "") if own else ""
    if is_module(target):
        docstring = docstring or (inspect.cleandoc(target.forward.__doc__ or "") if own else "")
        subjects = [Subject(target, _of_module(target, source), source, docstring)]
    elif (parameters := _of_function(function, source)) is not None:
        subjects = [Subject(target, parameters, source, docstring)]
    else:
        subjects = _of_schemas(target, source)
    usable = [each for each in subjects if all(p.roles or p.optional or p.kind is VARIADIC for p in each.parameters)]
    if not usable:
        wanted = next((p.name for each in subjects for p in each.parameters if not (p.roles or p.optional)), None)
        raise CannotDraft(f"a spec has no type for `{wanted}`" if wanted else "it has no signature and no schema")
    return [each.dropping([p.name for p in each.parameters if not p.roles]) for each in usable[:MAX_OVERLOADS]]


def _python(target: Any) -> Any:
    """The function inside a custom op, or inside a decorator."""
    if isinstance(target, torch._ops.OpOverloadPacket | torch._ops.OpOverload):
        packet: Any = getattr(target, "overloadpacket", target)
        target = OPDEFS.get(packet._qualified_op_name, target)
    return target._init_fn if isinstance(target, CustomOpDef) else target


def _is_own(function: Any) -> bool:
    """Whether it is the user's, and not torch's."""
    return (getattr(function, "__module__", None) or "torch").partition(".")[0] != "torch"


def _text(function: Any) -> str:
    with suppress(OSError, TypeError):
        return textwrap.dedent(inspect.getsource(function))
    return ""


def _source(function: Any) -> ast.Module:
    with suppress(SyntaxError):
        return ast.parse(_text(function))
    return ast.Module([], [])


def _of_function(function: Any, source: ast.Module) -> list[Parameter] | None:
    """None if the signature says nothing, as with `(*args, **kwargs)`."""
    if isinstance(function, torch.nn.Module):
        function = function.forward
    if isinstance(function, type) and issubclass(function, torch.autograd.Function):
        raise CannotDraft("an autograd.Function is called through `apply`; name `CLASS.apply`")
    owner = getattr(function, "__self__", None)
    if isinstance(owner, type) and issubclass(owner, torch.autograd.Function):
        takes_context = owner.setup_context is torch.autograd.Function.setup_context
        found = from_signature(owner.forward, _source(owner.forward))[takes_context:]
        return [replace(each, kind=inspect.Parameter.POSITIONAL_ONLY) for each in found]
    with suppress(ValueError, TypeError):
        kinds = [each.kind for each in inspect.signature(function).parameters.values()]
        if kinds != [VARIADIC, inspect.Parameter.VAR_KEYWORD]:
            return from_signature(function, source)
    return None


def _of_module(target: Any, source: ast.Module) -> list[Parameter]:
    """A spec passes a module's inputs by position, and everything else by keyword."""
    called = from_signature(target.forward, _source(target.forward))[1:]
    built = from_signature(target.__init__, source, builds=True)[1:]
    built = [each for each in built if each.kind is not VARIADIC]
    for each in built:
        taken = each.name in ["dtype", *(other.name for other in called)]
        each.roles = [] if taken else [role for role in each.roles if role not in ("tensor", "index", "mask", "unit")]
    clashes = [each.name for each in built if not each.roles and each.optional]
    built = [each for each in built if each.name not in clashes or each.name not in [p.name for p in called]]
    by_keyword = any(each.optional or each.kind in (VARIADIC, KEYWORD_ONLY) for each in called)
    return [*called, *(replace(each, kind=KEYWORD_ONLY) if by_keyword else each for each in built)]


def _of_schemas(target: Any, source: ast.Module) -> list[Subject]:
    direct = isinstance(target, torch._ops.OpOverloadPacket | torch._ops.OpOverload)
    packet = (
        target if direct else not _is_own(target) and getattr(torch.ops.aten, getattr(target, "__name__", ""), None)
    )
    if not packet:
        return []
    overloads = [getattr(packet, name) for name in packet.overloads()] if hasattr(packet, "overloads") else [packet]
    schemas = [each._schema for each in overloads if not any(a.is_out for a in each._schema.arguments)]
    schemas = [each for each in schemas if all("Tensor" in str(result.type) for result in each.returns)]
    documented = re.findall(r"\w+", (target.__doc__ or "").strip().partition("\n")[0])
    subjects = []
    for schema in schemas:
        parameters = from_schema(schema, first="self" if direct or "Tensor" in str(target) else "input")
        for index, each in enumerate(parameters):
            each.name += "_" * keyword.iskeyword(each.name)
            if any(later.default is REQUIRED and later.kind is not KEYWORD_ONLY for later in parameters[index:]):
                each.default = REQUIRED
        names = [result.name for result in schema.returns]
        subjects.append(Subject(target, parameters, source, outputs=names, overloaded=len(schemas) > 1))
    return sorted(subjects, key=lambda each: -_fullness(each, documented))


def _fullness(subject: Subject, documented: list[str]) -> float:
    return sum(
        1 + (each.name in documented) + 0.1 * ("tensor" in each.roles) + (each.name == "dim") - 0.1 * (not each.roles)
        for each in subject.parameters
    )
