"""Call the subject on shapes, and remember what came of each call."""

import math
import random
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any, TypeVar

import torch

from opsheet.author.learn.parameters import INPUTS, KEYWORD_ONLY, OWN_DTYPES, VARIADIC, Roles
from opsheet.author.learn.subject import Subject
from opsheet.cases.case import Plain
from opsheet.resolve.results import MAX_COUNT
from opsheet.verify.outputs import PARTICULARS
from opsheet.verify.pulse import BUSY, Fatal, Pulse
from opsheet.verify.runner import Refusal, dtype_name
from opsheet.verify.tensors import TORCH, flattened

T = TypeVar("T")

MAX_ELEMENTS = 1 << 24
NOISE = 1 << 18
OUT_OF_MEMORY = re.compile("MemoryError|allocate|bad_alloc")


@dataclass(eq=False)
class Seen:
    plain: Plain
    error: str = ""
    stage: str = ""
    """The same for two errors with one cause, in one place of the code."""
    shapes: list[list[int]] = field(default_factory=list)
    dtypes: list[str] = field(default_factory=list)
    names: tuple[str, ...] = ()
    learned: dict[str, list[int]] = field(default_factory=dict)
    mutated: list[str] = field(default_factory=list)
    size: int = 0
    seconds: float = 0
    excused: bool = False
    """A failure on very large numbers that no limit explains. The draft mentions it, and is not held to it."""
    single: bool = False
    """Whether the result was a bare tensor."""
    foreign: str = ""
    """The type of a result that is no tensor."""

    @property
    def works(self) -> bool:
        return not self.error

    @property
    def gave_empty(self) -> bool:
        return any(0 in shape for shape in self.shapes)

    @property
    def results(self) -> list[list[int]]:
        return [*self.shapes, *self.learned.values()]


class Probe:
    def __init__(self, subject: Subject, roles: Roles, pulse: Pulse) -> None:
        self.subject, self.pulse = subject, pulse
        self.parameters = {each.name: each for each in subject.parameters}
        self.roles = {name: roles[name] for name in self.parameters}
        self.inputs = self.named(*INPUTS)
        self.seen: dict[str, Seen] = {}
        self.random = random.Random(0)

    def named(self, *roles: str) -> list[str]:
        return [name for name, role in self.roles.items() if role in roles]

    def shapes(self, plain: Plain) -> list[list[int]]:
        given = (name for name in self.inputs if plain[name] is not None)
        return [shape for name in given for shape in (plain[name] if self.roles[name] == "tensors" else [plain[name]])]

    def size(self, plain: Plain) -> int:
        return sum(map(math.prod, self.shapes(plain)))

    def since(self, count: int) -> list[Seen]:
        """The calls after the first `count`."""
        return list(islice(self.seen.values(), count, None))

    def some(self, items: list[T], count: int) -> list[T]:
        return self.random.sample(items, min(count, len(items)))

    def same_shapes(self, call: Plain, other: Plain) -> bool:
        """Whether the other call works, and gives the shapes that this one does."""
        return self(other).works and self(other).shapes == self(call).shapes

    def __call__(self, plain: Plain) -> Seen:
        key = repr([plain[name] for name in self.roles])
        if key in self.seen:
            return self.seen[key]
        if self.size(plain) > MAX_ELEMENTS or any(n < 1 for shape in self.shapes(plain) for n in shape):
            return Seen(plain, "it was not tried")
        seen = self.run(plain)
        # Neither says anything of the domain.
        if not OUT_OF_MEMORY.search(seen.error) and len(seen.shapes) <= MAX_COUNT:
            self.seen[key] = seen
        return seen

    def run(self, plain: Plain, compute: str = "float32", fills: dict[str, int] | None = None) -> Seen:
        """`fills` gives one value for all the elements of an input. An index otherwise holds 0, and a mask True."""
        values = {name: self._value(name, plain[name], compute, (fills or {}).get(name)) for name in self.roles}
        start = time.process_time()
        try:
            self.pulse.call(f"{self.roles}{plain}{compute}{fills}")
            with torch.no_grad():
                module, result = self.call(values, compute)
        except (Exception, SystemExit) as error:
            return Seen(plain, str(Refusal.of(error)), _stage(error), seconds=time.process_time() - start)
        except Fatal as fatal:
            return Seen(plain, f"it {fatal.death.message}", fatal.death.kind, seconds=math.inf)
        finally:
            self.pulse.beat(BUSY)
        seen = Seen(plain, seconds=time.process_time() - start, names=_names(result))
        seen.single = isinstance(result, torch.Tensor)
        for output in flattened(result):
            if isinstance(output, torch.Tensor):
                seen.shapes.append([*output.shape])
                seen.dtypes.append(dtype_name(output))
            else:
                seen.foreign = type(output).__name__
        seen.learned = {name: [*each.shape] for name, each in module.named_parameters()} if module is not None else {}
        seen.mutated = [name for name in self.inputs if any(each._version for each in flattened(values[name]))]
        seen.size = self.size(plain) + sum(map(math.prod, seen.results))
        return seen

    def _value(self, name: str, value: Any, compute: str, fill: int | None) -> Any:
        role = self.roles[name]
        if value is None:
            return None
        if role == "tensors":
            return [_tensor(role, shape, compute, fill) for shape in value]
        if role in INPUTS:
            return _tensor(role, value, compute, fill)
        return TORCH[value] if role == "dtype" else value.copy() if isinstance(value, list) else value

    def call(self, values: dict[str, Any], compute: str) -> tuple[Any, Any]:
        """As the sweep would: see `Runner`."""
        target, module = self.subject.target, None
        if self.subject.is_module:
            module = target(**{name: values[name] for name, each in self.parameters.items() if each.builds})
            cast = compute != "float32" and (TORCH[compute].is_floating_point or TORCH[compute].is_complex)
            target = module = (module.to(TORCH[compute]) if cast else module).eval()
        positional, keywords = list[Any](), {}
        for name, each in self.parameters.items():
            if each.builds:
                continue
            by_keyword = each.kind is KEYWORD_ONLY if module is None else name not in self.inputs
            if by_keyword:
                keywords[name] = values[name]
            else:
                positional += values[name] if each.kind is VARIADIC else [values[name]]
        return module, target(*positional, **keywords)


@cache
def _noise() -> torch.Tensor:
    return torch.randn(NOISE, generator=torch.Generator().manual_seed(0))


def _tensor(role: str, shape: list[int], compute: str, fill: int | None) -> torch.Tensor:
    if fill is not None or role in OWN_DTYPES:
        dtype = TORCH[OWN_DTYPES.get(role, compute)]
        return torch.full(shape, role == "mask" if fill is None else fill, dtype=dtype)
    count = math.prod(shape)
    values = _noise()[:count].view(shape) if count <= NOISE else torch.randn(shape)
    if not (TORCH[compute].is_floating_point or TORCH[compute].is_complex):
        values = values.abs() + 1
    return (values.sigmoid() if role == "unit" else values).to(TORCH[compute], copy=True)


def _stage(error: BaseException) -> str:
    places, frame = [], error.__traceback__
    while frame:
        places.append(frame.tb_lasti)
        frame = frame.tb_next
    return f"{places}{type(error).__name__}{PARTICULARS.sub('', str(error)[:120])[:60]}"


def _names(result: Any) -> tuple[str, ...]:
    with suppress(AttributeError):
        return tuple(map(str, result if isinstance(result, dict) else type(result).__match_args__))
    return ()
