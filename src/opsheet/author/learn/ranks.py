"""Choose the ranks at which to study a callable."""

from opsheet.author.learn.probe import Probe, Seen
from opsheet.author.learn.walk import Walk
from opsheet.cases.case import Plain
from opsheet.cases.edits import everywhere, put, slots

STEPS = 200
MAX_RANK = 5
# Enough axes to show batch, head, position and width apart.
TYPICAL = 4
MODEST = 20_000
FINALISTS = 12


def typical_calls(probe: Probe, call: Plain, fixed: list[str]) -> list[Plain]:
    """A working call for each choice of ranks, the most telling first. `fixed` inputs keep theirs."""
    found = {_ranks(probe, call): probe(call)}
    names = [name for name in probe.inputs if call[name] is not None and name not in fixed]
    for _ in range(STEPS * len(names)):
        ordered = sorted(found.values(), key=lambda seen: _oddness(probe, seen))
        start = ordered[0] if probe.random.random() < 0.4 else probe.random.choice(ordered)
        plain = _reranked(probe, start.plain, names)
        plain = _reranked(probe, plain, names) if probe.random.random() < 0.4 else plain
        ranks = _ranks(probe, plain)
        if ranks not in found and max(ranks) <= MAX_RANK and probe.size(plain) < 10 * MODEST and probe(plain).works:
            found[ranks] = probe(plain)
    ordered = sorted(found.values(), key=lambda seen: _oddness(probe, seen))[:FINALISTS]
    ordered.sort(key=lambda seen: (_oddness(probe, seen)[:3], _is_led_by_another(probe, seen.plain)))
    return [seen.plain for seen in ordered]


def _is_led_by_another(probe: Probe, call: Plain) -> bool:
    """The first input is seldom meant to be the one that is broadcast."""
    given = [name for name in probe.inputs if call[name] is not None]
    if len(given) < 2 or probe.roles[given[0]] == "tensors":
        return False
    return probe.same_shapes(call, call | {given[0]: [1, *call[given[0]]]})


def plainer(probe: Probe, call: Plain, numeric: list[str]) -> Plain:
    """The call made small, and with no tiny extent: 1, or half of 2, broadcasts and so hides what must be equal."""
    return _without_twos(probe, _without_tiny(probe, _modest(probe, call, numeric), numeric))


def _modest(probe: Probe, call: Plain, numeric: list[str]) -> Plain:
    for _ in range(4):
        for number in sorted({n for _, n in slots(call, numeric) if n > 8}, reverse=True):
            if probe(call).size > MODEST:
                offers = (everywhere(call, numeric, number, new) for new in (4, 6, 8, number // 4, number // 2))
                call = next((each for each in offers if probe(each).works), call)
    return call


def _without_tiny(probe: Probe, call: Plain, numeric: list[str]) -> Plain:
    """One extent at a time, in two passes, since one may be free to grow only after another has."""
    for slot, _ in [*slots(call, probe.inputs)] * 2:
        number = dict(slots(call, probe.inputs))[slot]
        if number < 4:
            known = {n for _, n in slots(call, numeric) if n > 1} | {2}
            values = sorted(
                {times * n for n in known for times in (1, 2, 3) if times * n > number}, key=lambda n: n < 4
            )
            offers = (put(call, slot, new) for new in values)
            call = next((each for each in offers if probe(each).works), call)
    return call


def _without_twos(probe: Probe, call: Plain) -> Plain:
    """Extents that are tied to each other can only grow together."""
    doubled = call
    for slot, number in slots(call, probe.inputs):
        doubled = put(doubled, slot, 2 * number)
    is_tiny = any(number == 2 for _, number in slots(call, probe.inputs))
    return doubled if is_tiny and probe.size(doubled) < MODEST and probe(doubled).works else call


def without_idle_axes(probe: Probe, call: Plain, numeric: list[str]) -> Plain:
    """Drops the axes of later inputs that make no difference to the results, unless they broadcast as usual."""
    later = _later(probe, call)
    # Equal extents would pass for idle ones. The call itself keeps them, as they leave the most room to move.
    varied = Walk(probe, call, numeric).most_varied() if later else call
    for name in later:
        while len(shape := varied[name]) > 1 and not _broadcasts(probe, varied, name):
            cuts = [slice(start, end) for end in (None, -1, -2) for start in range(len(shape))]
            cuts = sorted((cut for cut in cuts if 0 < len(shape[cut]) < len(shape)), key=lambda cut: len(shape[cut]))
            cut = next((each for each in cuts if probe.same_shapes(varied, varied | {name: shape[each]})), None)
            if not cut:
                break
            call, varied = call | {name: call[name][cut]}, varied | {name: shape[cut]}
    return call if probe(call).works else varied


def leanest(probe: Probe, call: Plain) -> Plain:
    """With each later input cut to the fewest last axes that give the same results."""
    for name in _later(probe, call):
        offers = (call | {name: call[name][-count:]} for count in range(1, len(call[name])))
        call = next((each for each in offers if probe.same_shapes(call, each)), call)
    return call


def _later(probe: Probe, call: Plain) -> list[str]:
    return [name for name in probe.inputs if call[name] and probe.roles[name] != "tensors"][1:]


def _broadcasts(probe: Probe, call: Plain, name: str) -> bool:
    """Whether each leading axis that can be dropped at all can be dropped in turn, or be 1."""
    shape = call[name]
    spare = [count for count in range(1, len(shape) + 1) if probe.same_shapes(call, call | {name: shape[count:]})]
    ones = (put(call, (name, count - 1), 1) for count in spare)
    return bool(spare) and spare[-1] == len(spare) and all(probe.same_shapes(call, each) for each in ones)


def _ranks(probe: Probe, plain: Plain) -> tuple[int, ...]:
    return tuple(map(len, probe.shapes(plain)))


def _oddness(probe: Probe, seen: Seen) -> tuple[int, ...]:
    """Ranks that work only by an accident of broadcasting give results with more axes than anyone meant."""
    ranks = _ranks(probe, seen.plain) or (0,)
    excess = max([TYPICAL, *map(len, seen.shapes)]) if len(ranks) > 1 else 0
    given = {name: len(shape) for name in probe.inputs if (shape := seen.plain[name]) is not None}
    unstated = sum(len(axes) != given.get(name, len(axes)) for name, axes in probe.subject.axes.items())
    ones = sum(shape.count(1) for shape in seen.shapes[:1])
    indexes = sum(abs(given.get(name, 2) - 2) for name in probe.named("index"))
    return unstated, min(ranks) == 0, ones, max(TYPICAL, *ranks), excess, -sum(ranks), indexes, -min(ranks), -ranks[0]


def _reranked(probe: Probe, plain: Plain, names: list[str]) -> Plain:
    random = probe.random
    first, roll = random.choice(names), random.random()
    alike = [name for name in names if len(plain[name]) == len(plain[first])]
    chosen = (
        [first] if roll < 0.35 else names if roll < 0.55 else alike if roll < 0.8 else [first, random.choice(names)]
    )
    numbers = [n for _, n in slots(plain, probe.roles) if n > 1]
    grow, place, extent = random.random() < 0.6, random.choice((0, 0, 0, 1, 2, -1)), random.choice([2, *numbers])

    def changed(shape: list[int]) -> list[int]:
        axis = min(place, len(shape)) if place >= 0 else len(shape) if grow else len(shape) - 1
        return [*shape[:axis], extent, *shape[axis:]] if grow else shape[:axis] + shape[axis + 1 :]

    lists = probe.named("tensors")
    return plain | {name: list(map(changed, plain[name])) if name in lists else changed(plain[name]) for name in chosen}
