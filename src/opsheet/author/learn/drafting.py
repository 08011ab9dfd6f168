"""Draft one spec: try each way to describe the callable, from the most general down, until one passes the sweep."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from opsheet.author.job import Draft, Request
from opsheet.author.learn.arguments import Arguments
from opsheet.author.learn.axes import axes_frame
from opsheet.author.learn.contents import loose_axes, with_contents
from opsheet.author.learn.example import example_of
from opsheet.author.learn.first_call import first_call
from opsheet.author.learn.fitting import Fitting
from opsheet.author.learn.frame import Frame, bare_sketch
from opsheet.author.learn.hints import hinted
from opsheet.author.learn.naming import named
from opsheet.author.learn.outputs import no_outputs, output_names
from opsheet.author.learn.parameters import CannotDraft
from opsheet.author.learn.patterns import pattern_frame
from opsheet.author.learn.probe import Probe
from opsheet.author.learn.ranks import leanest, plainer, typical_calls, without_idle_axes
from opsheet.author.learn.readings import readings
from opsheet.author.learn.settling import Refuted, settled
from opsheet.author.learn.sketch import UNKNOWN, Sketch, Unlearnt, presence
from opsheet.author.learn.walk import Walk
from opsheet.author.learn.widening import Widening
from opsheet.author.writing import spec_text, unfinished
from opsheet.cases.case import Plain
from opsheet.rules import dtypes
from opsheet.verify import code
from opsheet.verify.job import is_torchs
from opsheet.verify.operators import limit_memory
from opsheet.verify.pulse import Fatal, Pulse

REFITS = 3
# Past this much processor time no further way is tried, and the draft says what it lacks.
MAX_SECONDS = 45


def draft_spec(request: Request, pulse: Pulse) -> Draft:
    limit_memory()
    pulse.enter("drafting")
    try:
        target, refusals = code.load(request.located, request.out.parent, pulse), []
        for subject in readings(target):
            try:
                probe, call = first_call(subject, *hinted(subject, request.like), pulse)
                return _Drafting(request, probe, call).draft()
            except CannotDraft as error:
                refusals.append(error)
        raise refusals[0]
    except (code.CannotImport, CannotDraft) as error:
        return Draft(refusal=str(error))
    except Fatal as fatal:
        return Draft(refusal=f"importing it {fatal.death.message}")


class _Drafting:
    def __init__(self, request: Request, probe: Probe, call: Plain) -> None:
        self.request, self.probe, self.first = request, probe, call
        self.name = request.reference if is_torchs(request.reference) else request.name
        self.end = time.process_time() + MAX_SECONDS
        if foreign := probe(call).foreign:
            raise CannotDraft(f"it returns a {foreign}, and a spec describes only tensors")
        if strange := [dtype for dtype in probe(call).dtypes if dtype not in dtypes.KINDS]:
            raise CannotDraft(f"it returns {strange[0]}, which is not among the dtypes that a spec can state")
        self.loose = loose_axes(probe, call)

    def draft(self) -> Draft:
        shapeless: list[tuple[Fitting, Sketch]] = []
        for make in self._frames():
            if time.process_time() > self.end:
                break
            with suppress(Unlearnt):
                fitting = Fitting(make(), self.loose)
                if (sketch := fitting.fit()).learnt:
                    return self._leaner(fitting, sketch) or self._finished(fitting, sketch)
                shapeless.append((fitting, sketch))
        for fitting, sketch in shapeless[:2]:
            with suppress(Unlearnt):
                return self._finished(fitting, sketch)
        try:
            return self._settled(self._one_call())
        except Unlearnt as error:
            raise CannotDraft(f"even a spec of one call does not verify: {error}") from None

    def _frames(self) -> Iterator[Callable[[], Frame]]:
        probe = self.probe
        sizes = Arguments(probe, self.first).sizes
        numeric = [*probe.inputs, *sizes]
        call = plainer(probe, self.first, numeric)
        calls = typical_calls(probe, call, list(self.request.like))
        studies = (
            Arguments(probe, without_idle_axes(probe, plainer(probe, each, numeric), numeric)) for each in calls[:3]
        )
        first = next(studies)
        lists = [name for name in probe.named("ints") if not probe.parameters[name].length]
        by_axes = bool(first.axes or lists or probe.named("tensors") or self.loose)
        if by_axes:
            yield partial(axes_frame, first, self.name)
        for study in chain([first], islice(studies, 1)):
            yield partial(pattern_frame, study, self.name, list(study.axes))
        usual = {name: each.default for name, each in probe.parameters.items() if each.optional}
        usual = {name: value for name, value in usual.items() if name not in probe.inputs}
        if usual and probe(first.call | usual).works:
            plain = Arguments(probe, first.call | usual)
            yield partial(pattern_frame, plain, self.name, list(dict.fromkeys([*first.axes, *usual])))
        if not by_axes:
            yield partial(axes_frame, first, self.name)
        for study in studies:
            yield partial(pattern_frame, study, self.name, list(study.axes))

    def _leaner(self, fitting: Fitting, sketch: Sketch) -> Draft | None:
        """Limits on bare extents are what it looks like when an input has more axes than it was meant to."""
        arguments = fitting.frame.arguments
        call = leanest(self.probe, arguments.call)
        if call != arguments.call and any(re.fullmatch(r"n\d+_ >= 2", each["require"]) for each in sketch.constraints):
            with suppress(Unlearnt):
                fitting = Fitting(pattern_frame(Arguments(self.probe, call), self.name, [*arguments.axes]), self.loose)
                if (lean := fitting.fit()).learnt and len(lean.constraints) < len(sketch.constraints):
                    return self._finished(fitting, lean)
        return None

    def _finished(self, fitting: Fitting, sketch: Sketch) -> Draft:
        """The widest form of the sketch that passes. A call that refutes the narrowest sends it back to be fitted."""
        for _ in range(REFITS):
            steps = Widening(fitting.frame, with_contents(fitting.frame, sketch)).widen()
            while steps:
                try:
                    return self._settled(steps[-1])
                except Refuted as refusal:
                    if refusal.calls and not steps[-1].refuted(refusal.calls):
                        raise  # The contents decide it, which no shape rule can mend.
                    steps = [each for each in steps[:-1] if not each.refuted(refusal.calls)]
            sketch = fitting.fit()
        raise Unlearnt("the sweep kept refuting the rules")

    def _one_call(self) -> Sketch:
        """The last resort: a domain of the one call that is known to work."""
        probe, arguments = self.probe, Arguments(self.probe, self.first)
        sketch, seen = bare_sketch(arguments, self.name), probe(self.first)
        for name in sketch.arguments:
            sketch = sketch.pinning(name, self.first[name])
        for name in probe.inputs:
            value, is_list = self.first[name], probe.roles[name] == "tensors"
            sketch = sketch.changing("inputs", name, shape=str(value[0] if is_list else value or []))
            if is_list:
                sketch = sketch.requiring(f"len({name}) == {len(value)}")
            if probe.parameters[name].nullable:
                sketch = sketch.requiring(presence(name, value))
        outputs = {name: {"shape": UNKNOWN} for name in output_names(len(seen.shapes), probe.roles)}
        sketch = replace(sketch, outputs=outputs or no_outputs(probe.roles), facts={"enforced": False})
        sketch = with_contents(Frame(arguments, Walk(probe, self.first, []), sketch, []), sketch)
        return sketch.noting("The domain was not learnt: it holds only the one call that is known to work.")

    def _settled(self, sketch: Sketch) -> Draft:
        request, subject = self.request, self.probe.subject
        sketch = named(sketch, subject.axes)
        if subject.left_out:
            names = ", ".join(f"`{name}`" for name in subject.left_out)
            sketch = sketch.noting(f"The signature leaves out {names}, for which no value was found.")
        if subject.overloaded:
            sketch = sketch.noting("It has other overloads; add them as `variants`.")
        example = example_of(self.probe, sketch, request.name, request.reference)

        def write(sketch: Sketch, reference: str = request.located) -> str:
            body = sketch.data() | {"examples": [example]}
            return spec_text(sketch.signature, reference, subject.docstring, body, sketch.notes, request.schema)

        sketch = settled(self.probe, sketch, request.out, write)
        return Draft(write(sketch, request.reference), unfinished(sketch.data(), sketch.notes))
