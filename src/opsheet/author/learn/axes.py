"""Speak of whole shapes at any rank: for callables that take an axis, a list of tensors or a list of sizes."""

from collections.abc import Iterator
from itertools import combinations, permutations

from opsheet.author.learn.arguments import Arguments
from opsheet.author.learn.frame import Condition, Frame, bare_sketch
from opsheet.author.learn.walk import Walk

CASES = 500
STEPS = 150

# In these, {x} and {y} are inputs, {d} and {e} are axes, {a} is a list of axes, and {s} is a list of sizes.
OF_INPUT = ["{x}.shape", "[1 for e in {x}.shape]"]
OF_AXIS = [
    "remove({x}.shape, {d})",
    "replace({x}.shape, {d}, h0_)",
    "insert({x}.shape, {d}, h0_)",
    "[*replace({x}.shape, {d}, h0_), h1_]",
    "[*remove({x}.shape, {d}), h0_]",
    "[h0_, *replace({x}.shape, {d}, h1_)]",
    "[h0_, *remove({x}.shape, {d})]",
    "insert(replace({x}.shape, {d}, h1_), {d} % {x}.ndim, h0_)",
    "[*{x}.shape[:{d}], h0_]",
    "[h0_, *{x}.shape[{d}:]]",
]
OF_AXES = [
    "replace(replace({x}.shape, {d}, h0_), {e}, h1_)",
    "insert(remove({x}.shape, {d}), {e}, h0_)",
    "[*{x}.shape[:{d}], h0_, *{x}.shape[{e} % {x}.ndim + 1:]]",
    "[*[e for j, e in enumerate({x}.shape) if j not in [{d} % {x}.ndim, {e} % {x}.ndim]], h0_]",
]
OF_AXIS_LIST = [
    "[e for j, e in enumerate({x}.shape) if j not in [a % {x}.ndim for a in listed({a})]]",
    "[1 if j in [a % {x}.ndim for a in listed({a})] else e for j, e in enumerate({x}.shape)]",
    "[{x}.shape[a] for a in {a}]",
]
OF_SIZES = [
    "{s}",
    "[*{x}.shape[:-len({s})], *{s}]",
    "[*{x}.shape[:2], *{s}]",
    "[e * j for e, j in zip([1] * (len({s}) - {x}.ndim) + {x}.shape, [1] * ({x}.ndim - len({s})) + {s})]",
    "[e + sum({s}[2 * ({x}.ndim - 1 - j):2 * ({x}.ndim - j)]) for j, e in enumerate({x}.shape)]",
    "broadcast({x}.shape, {s})",
    "[*{x}.shape, *{s}]",
]
OF_AXIS_AND_SIZES = ["[*{x}.shape[:{d}], *{s}, *{x}.shape[{d} % {x}.ndim + 1:]]"]
OF_ENDS = [
    "[*{x}.shape[:-1], h0_]",
    "{x}.shape[:-1]",
    "[*{x}.shape[:-2], h0_, h1_]",
    "[*{x}.shape, h0_]",
    "[h0_, *{x}.shape]",
    "[h0_, *{x}.shape[1:]]",
    "{x}.shape[::-1]",
]
OF_PAIR = ["broadcast({x}.shape, {y}.shape)"]
OF_PAIR_AND_AXIS = [
    "remove(broadcast({x}.shape, {y}.shape), {d})",
    "replace(broadcast({x}.shape, {y}.shape), {d}, h0_)",
]
BETWEEN_SHAPES = [
    "{t} == {x}.shape",
    "broadcastable({t}, {x}.shape)",
    "broadcast({t}, {x}.shape) == {x}.shape",
    "broadcast({t}, {x}.shape) == {t}",
    "{t} == {x}.shape[-len({t}):]",
    "{t} == {x}.shape[:-1]",
    "all(e <= j for e, j in zip({t}, {x}.shape))",
]
BETWEEN_SHAPES_ON_AXIS = [
    "remove({t}, {d}) == remove({x}.shape, {d})",
    "{t} == remove({x}.shape, {d})",
    "{t} == [{x}.shape[{d}]]",
    "all(e <= j for e, j in zip(remove({t}, {d}), remove({x}.shape, {d})))",
]


def axes_frame(arguments: Arguments, name: str) -> Frame:
    probe, call, words = arguments.probe, arguments.call, _Words(arguments)
    walk = Walk(probe, call, [*probe.inputs, *(each for each in arguments.sizes if each not in arguments.choices)])
    walk.wander(STEPS)
    sketch = bare_sketch(arguments, name)
    for port in (port for port in probe.inputs if call[port]):
        sketch = sketch.changing("inputs", port, rank={"min": 1})
    sketch.sample(probe, CASES)
    x = words.inputs[0] if words.inputs else ""
    splits = [Condition(f"{x}.shape[{d}] == 1", f"{x}.shape[{d}] != 1", d) for d in words.axes[:1]]
    terms, measures = [*words.terms()], [*words.measures()]
    return Frame(arguments, walk, sketch, terms, measures, [*words.templates()], [*words.relations()], splits)


class _Words:
    def __init__(self, arguments: Arguments) -> None:
        probe = arguments.probe
        self.inputs = [arguments.tensor(name) for name in probe.inputs]
        self.lists = probe.named("tensors")
        self.axes = [name for name in probe.named("int") if name in arguments.axes]
        self.axis_lists = [name for name in probe.named("ints") if name in arguments.axes]
        self.numbers = [name for name in probe.named("int") if name not in arguments.axes]
        self.sizes = [name for name in probe.named("ints") if name not in arguments.axes]

    def terms(self) -> Iterator[str]:
        yield from (f"{x}.shape[{d}]" for x in self.inputs for d in self.axes)
        yield from self.numbers
        yield from (f"len({name})" for name in self.lists)
        yield from (f"sum(t.shape[{d}] for t in {name})" for name in self.lists for d in [*self.axes, 0, -1])
        for x in self.inputs[:1]:
            yield from (f"prod({x}.shape[{d}:{e} % {x}.ndim + 1])" for d, e in combinations(self.axes, 2))
            yield from (f"prod({x}.shape[{part}])" for d in self.axes[:1] for part in (f":{d}", f"{d}:"))
        for x in self.inputs[:3]:
            yield from (f"{x}.shape[-1]", f"{x}.shape[0]", f"{x}.shape[-2]", f"{x}.ndim", f"prod({x}.shape)")

    def measures(self) -> Iterator[str]:
        yield from (f"{x}.ndim" for x in self.inputs[3:])
        yield from (f"{d} % {self.inputs[0]}.ndim" for d in self.axes if len(self.axes) > 1)
        yield from (f"len({name})" for name in [*self.axis_lists, *self.sizes])
        yield from (f"{total}({name})" for name in self.sizes for total in ("prod", "sum"))

    def templates(self) -> Iterator[str]:
        inputs, pairs = self.inputs[:3], list(permutations(self.inputs[:3], 2))
        yield from (each.format(x=x) for each in OF_INPUT for x in inputs)
        yield from (each.format(x=x, y=y) for x, y in pairs for each in OF_PAIR)
        yield from (each.format(x=x, d=d) for x in inputs for d in self.axes for each in OF_AXIS)
        yield from (each.format(x=x, y=y, d=d) for x, y in pairs for d in self.axes for each in OF_PAIR_AND_AXIS)
        for x in inputs[:1] or ["_"]:
            yield from (each.format(x=x, d=d, e=e) for d, e in permutations(self.axes[:3], 2) for each in OF_AXES)
            yield from (each.format(x=x, a=a) for a in self.axis_lists for each in OF_AXIS_LIST)
            for s in [*self.sizes, *(f"{y}.shape" for y in inputs[1:])]:
                yield from (each.format(x=x, s=s) for each in OF_SIZES)
                yield from (each.format(x=x, s=s, d=d) for d in self.axes for each in OF_AXIS_AND_SIZES)
        yield from (each.format(x=x) for x in inputs for each in OF_ENDS)

    def relations(self) -> Iterator[str]:
        for index, x in enumerate(self.inputs):
            shapes = [*(f"{y}.shape" for y in self.inputs[index + 1 :]), *self.sizes]
            for t in shapes:
                yield from self._between(t, x)
            for name in self.lists[:1] if not index else ():
                every = [f"t.ndim == {x}.ndim", f"t.shape[1:] == {x}.shape[1:]", *self._between("t.shape", x)]
                yield from (f"all({each} for t in {name})" for each in every)
        yield from (f"distinct([a % {self.inputs[0]}.ndim for a in {name}])" for name in self.axis_lists)

    def _between(self, t: str, x: str) -> Iterator[str]:
        yield from (each.format(t=t, x=x) for each in BETWEEN_SHAPES)
        yield from (each.format(t=t, x=x, d=d) for d in self.axes for each in BETWEEN_SHAPES_ON_AXIS)
