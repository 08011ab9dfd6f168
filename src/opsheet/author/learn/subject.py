"""What can be read off a callable without calling it."""

import ast
import inspect
import re
import textwrap
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import torch
from torch._library.custom_ops import OPDEFS, CustomOpDef

from opsheet.author.learn.parameters import Parameter, without

MAX_CONSTANTS = 8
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

    @cached_property
    def numbers(self) -> list[int]:
        """Those in the code and the defaults: likely block sizes and thresholds."""
        found = [node.value for node in ast.walk(self.source) if isinstance(node, ast.Constant)]
        scope = getattr(inspect.getmodule(unwrapped(self.target)), "__dict__", {})
        found += [scope.get(node.id) for node in ast.walk(self.source) if isinstance(node, ast.Name)]
        found += [each.default for each in self.parameters]
        return list(dict.fromkeys(n for n in found if type(n) is int and 2 < n < 1 << 20))[:MAX_CONSTANTS]

    @property
    def thresholds(self) -> list[int]:
        """Those of the numbers that the code compares something with."""
        tests = (each for each in ast.walk(self.source) if isinstance(each, ast.Compare))
        compared = {node.value for test in tests for node in ast.walk(test) if isinstance(node, ast.Constant)}
        return [number for number in self.numbers if number in compared]

    @cached_property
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
        text = source_text(unwrapped(self.target)) if is_own(unwrapped(self.target)) else ""
        for name in (each.name for each in self.parameters if each.name not in found):
            if match := next(filter(None, (re.search(form.format(name), text, re.M) for form in STATED_AXES)), None):
                found[name] = re.split(r"\s*,\s*" if "," in match[1] else " +", match[1].strip(" ,"))
        return found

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


def unwrapped(target: Any) -> Any:
    """The function inside a custom op, or inside a decorator."""
    if isinstance(target, torch._ops.OpOverloadPacket | torch._ops.OpOverload):
        packet: Any = getattr(target, "overloadpacket", target)
        target = OPDEFS.get(packet._qualified_op_name, target)
    return target._init_fn if isinstance(target, CustomOpDef) else target


def is_own(function: Any) -> bool:
    """Whether it is the user's, and not torch's."""
    return (getattr(function, "__module__", None) or "torch").partition(".")[0] != "torch"


def source_text(function: Any) -> str:
    with suppress(OSError, TypeError):
        return textwrap.dedent(inspect.getsource(function))
    return ""
