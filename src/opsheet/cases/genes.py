"""The free choices behind a call, and the call that they give.

The genes are the shape of each input that has no pattern, how many tensors each other input has, the names that
patterns bind, and the arguments. A gene that is missing is drawn, so to draw one again is to leave it out.
"""

from typing import Any

from opsheet.cases.arguments import ArgumentSource
from opsheet.cases.case import COMPUTE, Case, Dtypes, Judge, Plain
from opsheet.cases.dice import MAX_RANK, RANKS, Bag, Dice
from opsheet.cases.draft import Draft
from opsheet.cases.shapes import RELATIONS, Shape
from opsheet.resolve.claims import lone_key, pieces_key
from opsheet.rules import Rule, Scope, TensorType
from opsheet.spec.patterns import Item
from opsheet.spec.ports import Input

Genes = dict[str, Any]

FOCUS = " focus"
"""The gene for the favourite axis, as a share of the first input's rank."""
USED = " used"
"""No gene, but the strategies that drew the newest ones, by gene and each with its bag."""
NUMBERS = (int, float)
MAX_LIST = 300
LONG_LISTS = (6, 9, 17)
LIST_LENGTHS = (1, 2, 2, 2, 3, 3, 4, 5)


class Builder:
    def __init__(self, judge: Judge, dice: Dice, types: Dtypes) -> None:
        self.form, self.dice, self.types, self.domain = judge.form, dice, types, judge.domain
        spec = self.form.spec
        self.blank: Plain = dict.fromkeys(spec.signature.parameters)
        self.start = {"compute": types[COMPUTE], **self.domain.constants}
        self.arguments = [ArgumentSource(self.form, name) for name, each in spec.arguments.items() if not each.value]
        self.steps = [(source.name, source, source.spec.length and lone_key(source.name)) for source in self.arguments]
        self.ports = [(name, port, self.form.patterns.get(name)) for name, port in spec.inputs.items()]
        self.keys = {name: pieces_key(name) for name in self.form.patterns}
        self.computed = [each for each in self.ports if each[2] and not all(item.name for item in each[2])]
        self.bags = {name: Bag(RELATIONS) for name in (*spec.inputs, *self.form.bound_names)}
        self.free = [name for name, _, items in self.ports if items is None]
        self.lists = [name for name in self.free if spec.inputs[name].list]
        self.extents = [*self.free, *self.form.bound_names]
        """The genes whose numbers are extents."""
        self.names = [*spec.inputs, *self.form.bound_names, *(source.name for source in self.arguments)]
        self.numeric = [name for name in self.names if name not in self.form.patterns]

    def behind(self, rule: Rule | None, *names: str) -> list[str]:
        """The genes on which a rule and some names depend."""
        found = dict.fromkeys([*names, *self.form.needs(rule)])
        for port, items in self.form.patterns.items():
            if port in found:
                found |= dict.fromkeys(self.form.needs(*(item.rule for item in items)))
        inputs = self.form.spec.inputs
        fixed = {port for port in self.form.patterns if not (inputs[port].nullable or inputs[port].list)}
        return [name for name in found if name in self.names and name not in fixed]

    def build(self, genes: Genes) -> Case:
        """Adds the genes that are missing. The case's patterns match by construction, but for computed items."""
        scope, plain, types = Scope(self.start), self.blank.copy(), self.types
        scope.lazy = self.domain.lazy
        draft = Draft(self.dice, scope, genes.setdefault(USED, {}))
        shapes, numbers = draft.shapes, draft.numbers
        share = genes.get(FOCUS) or genes.setdefault(FOCUS, self.dice.random())
        for name, port, items in self.ports:
            if name not in genes:
                genes[name] = self._port(draft, name, port, share)
            if (value := genes[name]) is None:
                scope[name] = None
                continue
            plain[name] = shape = value if items is None else self._fill(draft, genes, name, port, items, False)
            if port.list:
                scope[name], shape = _tensors(shape, types[name]), shape[0]
            else:
                scope[name] = TensorType(shape, types[name])
            if not shapes:
                draft.focus = int(share * len(shape))
            shapes.append(shape)
            numbers += shape
        for name, source, lone in self.steps:
            if name not in genes:
                genes[name] = source.draw(draft)
            value = plain[name] = genes[name]
            if type(value) is int:
                numbers.append(value)
            scope[lone if lone and type(value) in NUMBERS else name] = value
        for name, port, items in self.computed:
            if items and genes[name]:
                _forget_definitions(scope)
                plain[name] = shape = self._fill(draft, genes, name, port, items, True)
                scope[name] = _tensors(shape, types[name]) if port.list else TensorType(shape, types[name])
        if scope.worked_out:
            _forget_definitions(scope)
        return Case(self.form, plain, types, scope)

    def _port(self, draft: Draft, name: str, port: Input, share: float) -> Any:
        dice = self.dice
        if port.nullable and dice.random() < 0.35:
            return None
        count = 1
        if port.list:
            count = (
                dice.pick(LIST_LENGTHS)
                if dice.random() < 0.97
                else min(dice.pick([*LONG_LISTS, *dice.notable]), MAX_LIST)
            )
        if name in self.form.patterns:
            return count
        low, high = (draft.limit(port.rank.min), draft.limit(port.rank.max)) if port.rank else (0, None)
        first = self._shape(draft, name, port, low or 0, high)
        if not port.list:
            return first
        relation, focus = draft.strategy(name, self.bags[name]) if count > 1 else None, int(share * len(first))
        return [first] + [
            relation(dice, first, focus, first) if relation else self._shape(draft, name, port, 0, high)
            for _ in range(count - 1)
        ]

    def _shape(self, draft: Draft, gene: str, port: Input, low: int, high: int | None) -> Shape:
        dice, high = self.dice, MAX_RANK if high is None else high
        if (samples := self.form.spec.sample.get(gene)) and dice.random() < 0.6:
            return dice.pick(samples)  # type: ignore[no-any-return]
        if draft.ordinary and draft.shapes and low <= len(draft.shapes[0]) <= high and 0 not in draft.shapes[0]:
            return draft.shapes[0]
        if draft.shapes and (relation := draft.strategy(gene, self.bags[gene])):
            shape: Shape = relation(dice, dice.pick(draft.shapes), draft.focus, draft.numbers)
            if low <= len(shape) <= high and (port.empty or 0 not in shape):
                return shape
        rank = dice.pick(RANKS)
        return self.shape_of_rank(
            rank if low <= rank <= high else dice.between(low, min(high, low + 2)), port, draft.numbers
        )

    def of_rank(self, name: str, rank: int) -> Genes:
        """The one gene that gives an input this rank. Empty if its pattern allows no such thing."""
        port, items = self.form.spec.inputs[name], self.form.patterns.get(name)
        gene = name if items is None else next((item.name for item in items if item.run and item.name), None)
        singles = sum(not item.run for item in items or [])
        if gene is None or rank < singles:
            return {}
        shape = self.shape_of_rank(rank - singles, port, [])
        return {gene: [shape] * 2 if port.list and items is None else shape}

    def shape_of_rank(self, rank: int, port: Input, numbers: list[int]) -> Shape:
        dice = self.dice
        shape: Shape = []
        for _ in range(min(rank, MAX_RANK)):
            shape.append(
                dice.extent(shape or numbers) if rank < 4 or dice.random() < 2.5 / rank else dice.between(1, 2)
            )
        if port.empty and shape and dice.random() < 0.12:
            shape[dice.between(0, len(shape) - 1)] = 0
        return shape

    def _extent(self, draft: Draft, name: str, port: Input) -> int:
        dice, samples = self.dice, self.form.spec.sample.get(name)
        if samples and dice.random() < 0.6:
            return dice.pick(samples)  # type: ignore[no-any-return]
        if draft.ordinary and draft.numbers and dice.random() < 0.5:
            return dice.pick(draft.numbers) or 1
        draft.numbers.append(0 if port.empty and dice.random() < 0.06 else dice.extent(draft.numbers))
        return draft.numbers[-1]

    def _run(self, draft: Draft, name: str, port: Input, items: list[Item]) -> Shape:
        singles = sum(not item.run for item in items)
        low, high = (draft.limit(port.rank.min), draft.limit(port.rank.max)) if port.rank else (0, None)
        low = max(0, (low or 0) - singles)
        high = max(low, 5 - singles, 2) if high is None else high - singles
        runs = [
            value
            for other, run in self.form.bound_names.items()
            if run and (value := draft.scope.get(other)) is not None
        ]
        whole, draft.shapes = draft.shapes, runs
        shape = self._shape(draft, name, port, low, high)
        draft.shapes = whole
        return shape

    def _fill(self, draft: Draft, genes: Genes, name: str, port: Input, items: list[Item], computing: bool) -> Any:
        """The pattern's shape. A computed extent with no usable value becomes 1, so that the claim about it fails."""
        shape: Shape = []
        pieces, scope = [], draft.scope
        for item in items:
            run = item.run
            if bound := item.name:
                if bound not in genes:
                    genes[bound] = self._run(draft, bound, port, items) if run else self._extent(draft, bound, port)
                piece = scope[bound] = genes[bound]
            else:
                piece = draft.evaluate(item.rule) if computing or run else 1
                piece = list(map(_usable, piece if type(piece) is list else [1])) if run else _usable(piece)
            pieces.append(piece)
            if run:
                shape += piece
            else:
                shape.append(piece)
        scope[self.keys[name]] = [pieces] * genes[name]
        return [shape] * genes[name] if port.list else shape


def _forget_definitions(scope: Scope) -> None:
    """They may have been worked out while the call was not yet whole."""
    for name in scope.worked_out:
        del scope[name]
    scope.worked_out = ()


def _tensors(shapes: list[Shape], dtype: str) -> list[TensorType]:
    return [TensorType(shape, dtype) for shape in shapes]


def _usable(extent: Any) -> int:
    return extent if type(extent) is int and extent >= 0 else 1
