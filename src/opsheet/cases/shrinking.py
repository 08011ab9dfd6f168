"""Make a case smaller for as long as it stays interesting."""

from collections.abc import Callable, Iterator
from functools import reduce

from opsheet.cases.case import Case, Judge, Plain, key_of
from opsheet.cases.edits import complexity, everywhere, put, shapes, slots
from opsheet.resolve import ResolutionError
from opsheet.resolve.calls import bind
from opsheet.rules import RuleError
from opsheet.spec import Form

MAX_CANDIDATES = 4000
MAX_RUNS = 400
MAX_PAIRED_SLOTS = 12


def shrink(judge: Judge, case: Case, interesting: Callable[[Case], bool]) -> Case:
    """The result is of the same form, and breaks the same claim or none."""
    defaults = case.form.spec.signature.defaults
    tried, runs = {case.key}, 0
    while True:
        limit = complexity(case.plain, defaults)
        for plain in _neighbours(case.form, case.plain):
            if len(tried) > MAX_CANDIDATES or runs > MAX_RUNS:
                return case
            if complexity(plain, defaults) >= limit or key_of(plain) in tried:
                continue
            tried.add(key_of(plain))
            other = _alike(judge, case, plain)
            runs += other is not None
            if other and interesting(other):
                case = other
                break
        else:
            return case


def smallest(cases: list[Case]) -> Case:
    return min(cases, key=lambda case: complexity(case.plain, case.form.spec.signature.defaults))


def nearest_valid(judge: Judge, probe: Case, fallback: Case) -> Iterator[Case]:
    """Valid cases to show beside a refused one, the closest first."""
    for step in (1, -1, 2, -2, 3):
        for slot, number in slots(probe.plain, reversed(probe.plain)):
            allowed = number + step > 0 or slot[0] not in probe.form.spec.inputs
            if allowed and (other := _alike(judge, fallback, put(probe.plain, slot, number + step))):
                yield other
    yield fallback


def _alike(judge: Judge, case: Case, plain: Plain) -> Case | None:
    try:
        other = judge.case(plain, case.dtypes)
    except RuleError:
        return None
    if other.broken is not case.broken or other.size > max(4 * case.size, 10_000) or not judge.is_ours(other):
        return None
    if case.broken and {*judge.domain.failures(other.scope)} - {*judge.domain.failures(case.scope)}:
        return None
    return None if isinstance(bind(case.form, [], other.values), ResolutionError) else other


def _neighbours(form: Form, plain: Plain) -> Iterator[Plain]:
    """The boldest changes first."""
    inputs = form.spec.inputs
    for name, default in form.spec.signature.defaults.items():
        yield plain | {name: default}
    yield from _with_fewer_axes(form, plain)
    for name, value in plain.items():
        if type(value) is list:
            yield from (plain | {name: value[:index] + value[index + 1 :]} for index in range(len(value)))
        elif type(value) is float:
            yield from (plain | {name: simple} for simple in (0.0, 1.0, 0.5, 2.0, round(value, 1), round(value, 3)))
    places = list(slots(plain, plain))
    for number in sorted({number for _, number in places if number > 1}, reverse=True):
        for smaller in _smaller(number, 1):
            yield everywhere(plain, plain, number, smaller)
            yield everywhere(plain, inputs, number, smaller)
    for axis, number in dict.fromkeys((slot[-1], number) for slot, number in slots(plain, inputs)):
        tied = [slot for slot, other in slots(plain, inputs) if (slot[-1], other) == (axis, number)]
        for smaller in _smaller(number, 1) if len(tied) > 1 else []:
            yield reduce(lambda changed, slot: put(changed, slot, smaller), tied, plain)
    for slot, number in places:
        yield from (put(plain, slot, smaller) for smaller in _smaller(number, int(slot[0] in inputs)))
    # Two numbers that are tied by a ratio or a difference can only fall together.
    large = [(slot, number) for slot, number in places if number > 1][:MAX_PAIRED_SLOTS]
    for index, (first, a) in enumerate(large):
        for second, b in large[index + 1 :]:
            for x, y in ((a // 2, b // 2), (a - 1, b - 1), (a - 1, b - b // a), (a - a // b, b - 1), (1, 1)):
                yield put(put(plain, first, max(x, 1)), second, max(y, 1))


def _smaller(number: int, least: int) -> list[int]:
    if number < 0:
        return [0, 1, 2, -1, -number, -(-number // 2), number + 1]
    return [
        each
        for each in dict.fromkeys((least, 1, 2, 3, 4, number // 2, number - 2, number - 1))
        if least <= each < number
    ]


def _with_fewer_axes(form: Form, plain: Plain) -> Iterator[Plain]:
    """Drop one axis of every tensor that has it, with the arguments as they are and with later axes renumbered."""
    tensors = list(shapes(form, plain))
    arguments = [name for name in plain if name not in form.spec.inputs]
    rank = max((len(shape) for _, shape in tensors), default=0)
    for axis in range(rank):
        for from_end in (False, True):
            fewer = plain
            for slot, shape in tensors:
                if 0 <= (own := axis - (rank - len(shape)) * from_end) < len(shape):
                    fewer = put(fewer, slot, shape[:own] + shape[own + 1 :])
            yield fewer
        for slot, number in slots(plain, arguments):
            if number > axis or number < axis - rank:
                yield put(fewer, slot, number - 1 if number > 0 else number + 1)
        yield fewer | {n: v[:axis] + v[axis + 1 :] for n in arguments if type(v := plain[n]) is list and len(v) == rank}
    for slot, shape in tensors:
        yield from (put(plain, slot, shape[:axis] + shape[axis + 1 :]) for axis in range(len(shape)))
