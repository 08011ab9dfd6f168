"""The ways in which a callable can be called, from its signature or from its schemas."""

import ast
import inspect
import keyword
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

import torch

from opsheet.author.learn.annotations import from_schema, from_signature
from opsheet.author.learn.parameters import KEYWORD_ONLY, REQUIRED, VARIADIC, CannotDraft, Parameter
from opsheet.author.learn.subject import Subject, is_module, is_own, source_text, unwrapped

MAX_OVERLOADS = 3


def readings(target: Any) -> list[Subject]:
    """One for each way to call it, the fullest first."""
    function = unwrapped(target)
    source = _source(function)
    own = is_own(function)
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


def _source(function: Any) -> ast.Module:
    with suppress(SyntaxError):
        return ast.parse(source_text(function))
    return ast.Module([], [])


def _of_function(function: Any, source: ast.Module) -> list[Parameter] | None:
    """None if the signature says nothing, as with `(*args, **kwargs)`."""
    if isinstance(function, torch.nn.Module):
        function = function.forward
    if isinstance(function, type) and issubclass(function, torch.autograd.Function):
        raise CannotDraft("an autograd.Function is called through `apply`; name `CLASS.apply`")
    owner = getattr(function, "__self__", None)
    if isinstance(owner, type) and issubclass(owner, torch.autograd.Function):
        found = from_signature(owner.forward, _source(owner.forward))
        if owner.setup_context is torch.autograd.Function.setup_context:
            found = found[1:]  # `forward` takes the context first.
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
    packet = target if direct else getattr(torch.ops.aten, getattr(target, "__name__", ""), None)
    if not packet or (is_own(target) and not direct):
        return []
    overloads = [getattr(packet, name) for name in packet.overloads()] if hasattr(packet, "overloads") else [packet]
    schemas = [each._schema for each in overloads if not any(a.is_out for a in each._schema.arguments)]
    schemas = [each for each in schemas if all("Tensor" in str(result.type) for result in each.returns)]
    documented = re.findall(r"\w+", (target.__doc__ or "").strip().partition("\n")[0])
    subjects = []
    for schema in schemas:
        parameters = from_schema(schema, first="self" if direct or "Tensor" in str(target) else "input")
        for index, each in enumerate(parameters):
            if keyword.iskeyword(each.name):
                each.name += "_"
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
