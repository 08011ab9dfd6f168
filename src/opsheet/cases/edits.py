"""Small changes to a dict of numbers and nested lists. Nothing is changed in place."""

from collections.abc import Callable, Container, Iterable, Iterator
from typing import Any, TypeVar

from opsheet.cases.case import Plain
from opsheet.spec import Form

Data = TypeVar("Data", Plain, list[Any])
Slot = tuple[Any, ...]
"""The way to one integer: a name, and then indexes."""


def slots(data: Plain, names: Iterable[str]) -> Iterator[tuple[Slot, int]]:
    for name in names:
        value = data.get(name)
        if type(value) is int:
            yield (name,), value
        elif type(value) is list:
            for index, item in enumerate(value):
                if type(item) is int:
                    yield (name, index), item
                elif type(item) is list:
                    yield from (((name, index, axis), extent) for axis, extent in enumerate(item))


def some_slot(data: Plain, name: str, random: Callable[[], float]) -> tuple[Slot, int] | None:
    slot: Slot = (name,)
    value = data.get(name)
    while type(value) is list and value:
        slot += (int(random() * len(value)),)
        value = value[slot[-1]]
    return (slot, value) if type(value) is int else None


def put(data: Data, slot: Slot, value: Any) -> Data:
    changed = data.copy()
    changed[slot[0]] = put(data[slot[0]], slot[1:], value) if len(slot) > 1 else value
    return changed


def everywhere(data: Plain, names: Container[str], old: int, new: int) -> Plain:
    """Equal numbers often have to stay equal, so this changes them together."""
    return {name: _swapped(value, old, new) if name in names else value for name, value in data.items()}


def _swapped(value: Any, old: int, new: int) -> Any:
    if type(value) is list:
        return [_swapped(item, old, new) for item in value]
    return new if type(value) is int and value == old else value


def shapes(form: Form, plain: Plain, names: Iterable[str] | None = None) -> Iterator[tuple[Slot, list[int]]]:
    """The shape of each tensor of the inputs."""
    for name in form.spec.inputs if names is None else names:
        if plain[name] is not None and form.spec.inputs[name].list:
            yield from (((name, index), shape) for index, shape in enumerate(plain[name]))
        elif plain[name] is not None:
            yield (name,), plain[name]


def complexity(plain: Plain, defaults: Plain) -> int:
    """What shrinking makes smaller."""
    return sum(1 + _weight(value) for name, value in plain.items() if name not in defaults or value != defaults[name])


def _weight(value: Any) -> int:
    if isinstance(value, list):
        return 1 + 2 * len(value) + sum(map(_weight, value))
    if isinstance(value, int):
        return 1 + 2 * abs(value) + 3 * (value < 0)
    return 0 if value is None else len(repr(value))
