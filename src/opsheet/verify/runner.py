"""Call a form's code as its signature says."""

import random
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

import numpy
import torch

from opsheet.cases import Case, Judge
from opsheet.evidence import Call
from opsheet.spec import Form, Operator
from opsheet.verify import code
from opsheet.verify.fills import prepared, random_tensors
from opsheet.verify.job import is_torchs
from opsheet.verify.lockstep import Steps, finish
from opsheet.verify.names import real_value
from opsheet.verify.pulse import Death, Fatal, Poisoned, Pulse
from opsheet.verify.tensors import NAMES, TORCH, Tensors, flattened, mapped

T = TypeVar("T")
MAX_MESSAGE = 300


class Refusal(NamedTuple):
    """An exception, as text."""

    type: str
    message: str

    @classmethod
    def of(cls, error: BaseException) -> "Refusal":
        return cls(type(error).__name__, str(error).strip().partition("\n")[0][:MAX_MESSAGE].strip())

    def __str__(self) -> str:
        return f"{self.type}: {self.message}" if self.message else self.type


class Style(NamedTuple):
    """The parameters that are passed by keyword though they need not be, and those that are left out."""

    by_keyword: Collection[str] = ()
    omitted: Collection[str] = ()


USUAL = Style()


@dataclass(slots=True)
class Run:
    case: Case
    inputs: Tensors
    """As the call left them."""
    outputs: list[Any]
    style: Style = USUAL
    refusal: Refusal | None = None
    module: Any = None


class Runner:
    def __init__(self, operator: Operator, form: Form, key: str, device: str, seed: int, pulse: Pulse) -> None:
        """`key` is `reference` or `implementation`."""
        spec = form.spec
        self.judge, self.key, self.name = Judge(operator, form), key, str(getattr(spec, key))
        self.device, self.seed, self.pulse = torch.device(device), seed % 2**32, pulse
        self.target = code.load(self.name, operator.path.parent, pulse)
        self.is_module = isinstance(self.target, type) and issubclass(self.target, torch.nn.Module)
        self.on_cpu = self.device.type == "cpu"
        self.seed_torch = torch.default_generator.manual_seed if self.on_cpu else torch.manual_seed
        self.foreign = not is_torchs(self.name)
        self.prepares = any(port.prepare for port in spec.inputs.values())
        self.worked_out = [name for name, argument in spec.arguments.items() if argument.value]
        self.converted = [n for n, argument in spec.arguments.items() if {"ints", "floats", "dtype"} & {*argument.type}]
        self.parameters = dict(spec.signature.parameters)
        self.variadic = spec.signature.variadic
        self.built_from = [name for name, each in spec.arguments.items() if self.is_module and not each.forward]
        passed = [each for name, each in self.parameters.items() if name not in self.built_from]
        self.positional = [
            each.name
            for each in passed
            if each.kind != each.KEYWORD_ONLY and (each.name in spec.inputs or not self.is_module)
        ]
        self.canary: Case | None = None
        """A case that worked. If it stops working after an exception, the process is poisoned."""

    def reseed(self, case: Case) -> None:
        """For a call. A module's weights would otherwise be drawn from the same numbers as its inputs."""
        seed = crc32(case.key, self.seed) ^ 1
        self.seed_torch(seed)
        if self.foreign:
            random.seed(seed)
            numpy.random.seed(seed)

    def drawn(self, case: Case) -> Tensors:
        """The same random fill for a case every time. Raises CannotFill."""
        torch.default_generator.manual_seed(crc32(case.key, self.seed))
        return random_tensors(case)

    def tensors(self, case: Case, change: Callable[[Tensors], Tensors] | None = None) -> Tensors:
        """The fill, ready for a call."""
        tensors = change(self.drawn(case)) if change else self.drawn(case)
        tensors = prepared(case, tensors) if self.prepares else tensors
        return tensors if self.on_cpu else self.placed(tensors)

    def placed(self, tensors: Tensors) -> Tensors:
        return tensors if self.on_cpu else mapped(lambda tensor: tensor.to(self.device), tensors)

    def run(self, case: Case, inputs: Tensors | None = None, style: Style = USUAL) -> Run:
        return finish(self.running(case, inputs, style))

    def running(
        self, case: Case, inputs: Tensors | None = None, style: Style = USUAL, twin: Case | None = None
    ) -> Steps[Run]:
        """`run`, in steps. It starts from the seed of the `twin` that it is to be compared with."""
        run = Run(case, self.tensors(case) if inputs is None else inputs, [], style)
        yield
        if self.is_module:
            self.reseed(twin or case)
            run.refusal = self.guarded(case, self._build, run)
            yield
        if not run.refusal:
            self.reseed(twin or case)
            run.refusal = self.guarded(case, self._call, run)
            yield
        return run

    def run_unseeded(self, case: Case, inputs: Tensors, module: Any = None) -> Run:
        """From whatever state the random generators are in."""
        run = Run(case, inputs, [], module=module)
        run.refusal = self.guarded(case, self._call, run)
        return run

    def guarded(self, case: Case, work: Callable[[T], object], subject: T) -> Refusal | None:
        """Run users' code, under the time limit."""
        try:
            self.pulse.call(self.call_name(case))
            work(subject)
            if not self.on_cpu:
                torch.accelerator.synchronize()
        except Exception as error:
            refusal = Refusal.of(error)
            if (self.foreign or not self.on_cpu) and not self._is_healthy():
                raise Poisoned(Death("poison", refusal.message, refusal.type)) from None
            return refusal
        except Fatal as fatal:
            if fatal.death.kind == "poison":
                return Refusal(fatal.death.raised, fatal.death.message)
            raise fatal.during(self, case) from None
        except (SystemExit, KeyboardInterrupt):
            raise Fatal(Death("crash", "called exit")).during(self, case) from None
        return None

    def guarding(self, case: Case, work: Steps[None]) -> Steps[Refusal | None]:
        """`guarded`, for work that is done in steps."""
        ended = False

        def take_a_step(steps: Steps[None]) -> None:
            nonlocal ended
            ended = next(steps, "the end") is not None

        while not ended:
            if refusal := self.guarded(case, take_a_step, work):
                return refusal
            yield
        return None

    def call_name(self, case: Case) -> Hashable:
        return self.key, case.key, *case.dtypes.values()

    def call(self, case: Case, inputs: Tensors, module: Any = None, style: Style = USUAL) -> list[Any]:
        """The outputs, from a call that may raise."""
        run = Run(case, inputs, [], style, module=module)
        self._call(run)
        return run.outputs

    def build(self, case: Case, omitted: Collection[str] = ()) -> Any:
        """The module, or None for a function."""
        if not self.is_module:
            return None
        values = self.arguments(case)
        module = self.target(**{name: values[name] for name in self.built_from if name not in omitted})
        dtype = TORCH[case.compute]
        # torch refuses to cast a module to an integer dtype. One with no floating tensors needs no cast.
        if dtype != torch.float32 and (dtype.is_floating_point or dtype.is_complex):
            module = module.to(dtype)
        return (module if self.on_cpu else module.to(self.device)).eval()

    def arguments(self, case: Case) -> dict[str, Any]:
        values = dict(case.plain)
        for name in self.worked_out:
            values[name] = real_value(case, name, case.scope[name])
        for name in self.converted:
            values[name] = real_value(case, name, values[name])
        return values

    def split(self, values: dict[str, Any], style: Style) -> tuple[list[Any], dict[str, Any]]:
        """The positional and the keyword arguments of the call itself, which for a module is `forward`."""
        names = self.positional
        if style is not USUAL:
            values = {name: value for name, value in values.items() if name not in style.omitted}
            names = [name for name in names if name in values and name not in style.by_keyword]
        positional = [*map(values.pop, names)]
        if self.variadic and self.variadic in self.positional[-1:]:
            positional += positional.pop()
        for name in self.built_from:
            values.pop(name, None)
        return positional, values

    def after(self, name: str) -> list[str]:
        """The positional parameters that follow one."""
        return self.positional[self.positional.index(name) + 1 :] if name in self.positional else []

    def record(self, run: Run) -> Call:
        call = self.judge.record(run.case)
        if run.refusal:
            call.raised, call.message = run.refusal
            return call
        expected = run.case.expected
        named = isinstance(expected, list) and len(expected) == len(run.outputs)
        names = [each.name for each in expected] if named else [f"out{n}" for n in range(len(run.outputs))]  # type: ignore[union-attr]
        call.outputs = {name: list(getattr(each, "shape", [])) for name, each in zip(names, run.outputs, strict=True)}
        return call

    def _build(self, run: Run) -> None:
        run.module = self.build(run.case, run.style.omitted)

    def _call(self, run: Run) -> None:
        values = (self.arguments(run.case) if self.worked_out or self.converted else run.case.plain) | run.inputs
        if self.is_module and run.module is None:
            self._build(run)
        positional, keywords = self.split(values, run.style)
        target = self.target if run.module is None else run.module
        if self.on_cpu or run.inputs:
            result = target(*positional, **keywords)
            run.outputs = [result] if type(result) is torch.Tensor else flattened(result)
        else:
            with self.device:  # With no input to follow, a factory makes its result on the default device.
                run.outputs = flattened(target(*positional, **keywords))

    def _is_healthy(self) -> bool:
        try:
            torch.ones(1, device=self.device).sum().item()
            if self.canary:
                self.call(self.canary, self.tensors(self.canary))
        except Exception:
            return False
        return True


def dtype_name(tensor: torch.Tensor) -> str:
    return NAMES.get(tensor.dtype) or str(tensor.dtype).removeprefix("torch.")
