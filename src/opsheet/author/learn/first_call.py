"""Find one call that works, by changing calls that failed. One that fails in a new way has come further."""

import re
from dataclasses import dataclass
from random import Random
from typing import Any

from opsheet.author.learn.guesses import AXIS
from opsheet.author.learn.parameters import INPUTS, CannotDraft, Parameter, Roles
from opsheet.author.learn.probe import Probe, Seen
from opsheet.author.learn.subject import Subject
from opsheet.cases.case import Plain
from opsheet.cases.edits import Slot, everywhere, put, slots
from opsheet.verify.pulse import Pulse

TRIES = 15_000
OPTIONAL_TRIES = 350
FLAWED = 60
MAX_SIZE = 100_000
MAX_HINTED_SIZE = 20_000_000
EXTENTS = (4, 4, 4, 2, 2, 8, 6, 3, 12, 16)
RANKS = (4, 3, 2, 2, 3, 1, 4, 5)


@dataclass
class Attempt:
    roles: Roles
    plain: Plain
    seen: Seen


def first_call(subject: Subject, like: Plain, like_roles: Roles, pulse: Pulse) -> tuple[Probe, Plain]:
    """A call that gives every optional tensor and number that it can, and a probe with the roles that worked."""
    finder = Finder(subject, like, like_roles, pulse)
    found = finder.search(None, TRIES)
    if not found:
        raise CannotDraft(finder.excuse())
    unknown = []
    # A flag that is None already has every value that it needs, and setting it may override other arguments.
    for each in [each for each in subject.parameters if found.plain[each.name] is None and each.roles != ["bool"]]:
        fuller = finder.with_a_value(found, each)
        found = fuller or found
        if not fuller and each.optional:
            unknown.append(each.name)
    probe = Probe(subject.dropping(unknown), found.roles, pulse)
    plain = {name: found.plain[name] for name in probe.roles}
    if not probe(plain).works:  # A later parameter cannot be passed by keyword.
        probe, plain = Probe(subject, found.roles, pulse), found.plain
    for each in probe.parameters.values():
        if each.nullable and each.default is not None:
            each.nullable = probe.run(plain | {each.name: None}).works
    return probe, plain


class Finder:
    def __init__(self, subject: Subject, like: Plain, like_roles: Roles, pulse: Pulse) -> None:
        self.subject, self.like, self.pulse, self.random = subject, like, pulse, Random(0)
        self.options = {each.name: each.roles for each in subject.parameters}
        self.options |= {name: [role] for name, role in like_roles.items()}
        self.parameters = {each.name: each for each in subject.parameters}
        self.loose = [name for name, each in self.parameters.items() if not each.optional and name not in like]
        self.errors: list[str] = []

    def attempt(self, roles: Roles, plain: Plain) -> Attempt | None:
        probe = Probe(self.subject, roles, self.pulse)
        if probe.size(plain) > (MAX_HINTED_SIZE if self.like else MAX_SIZE):
            return None
        return Attempt(roles, plain, probe(plain))

    def search(self, start: Attempt | None, tries: int) -> Attempt | None:
        """The likeliest roles get the first tries to themselves."""
        pick, stages, flawed = self.random.choice, dict[str, list[Attempt]](), list[Attempt]()
        for turn in range(tries if self.loose or start else 1):
            doubt = 0 if start or turn < 150 else 0.1 if turn < 2000 else 0.25
            if stages and self.random.random() < 0.7:
                found = self.attempt(*self._changed(pick(pick(list(stages.values()))), doubt))
            else:
                found = self.attempt(*(self._refilled(start) if start else self._fresh(turn, doubt)))
            if found and found.seen.works and (start or not self._flaws(found)):
                return found if start else self._likeliest(found)
            if found and found.seen.works:
                flawed.append(found)
                stages.setdefault(f"works {self._flaws(found)}", []).append(found)
                if len(flawed) > FLAWED:
                    break
            elif found:
                self.errors.append(found.seen.error)
                stages.setdefault(found.seen.stage, []).append(found)
                if found.seen.stage in ("timeout", "crash") and len(stages[found.seen.stage]) > 2:
                    break
        return self._likeliest(min(flawed, key=self._flaws)) if flawed else None

    def _flaws(self, found: Attempt) -> int:
        """A call that works with a size of 0 or 1 often works only with that, and teaches nothing."""
        sizes = [n for slot, n in slots(found.plain, self.loose) if not AXIS.search(slot[0]) or n > 1]
        empty = sum(0 in shape for shape in found.seen.shapes)
        unlikely = sum(found.roles[name] != self.options[name][0] for name in self.loose)
        return sum(n < 2 for n in sizes) + empty + unlikely

    def with_a_value(self, found: Attempt, parameter: Parameter) -> Attempt | None:
        name = parameter.name
        self.loose.append(name)
        for role in self.options[name][:4]:
            start = Attempt(found.roles | {name: role}, found.plain, found.seen)
            if fuller := self.search(start, OPTIONAL_TRIES if role in (*INPUTS, "ints") else 40):
                return fuller
        self.loose.pop()
        return None

    def excuse(self) -> str:
        error = max(set(self.errors[:150]), key=lambda text: (self.errors.count(text), text), default="")
        name = next((name for name, roles in self.options.items() if roles[0] in INPUTS), "x")
        hint = "check the call given with --like" if self.like else f"give one with --like '{name}=[2, 8, 16]'"
        return f"no call worked; {hint}. The commonest failure was {error}"

    def _likeliest(self, found: Attempt) -> Attempt:
        """A role that chance changed on the way is changed back, if the call can do without."""
        for name in (name for name in self.loose if found.roles[name] != self.options[name][0]):
            start = Attempt(found.roles | {name: self.options[name][0]}, found.plain, found.seen)
            self.loose = [*(other for other in self.loose if other != name), name]
            found = self.search(start, 150) or found
        return found

    def _fresh(self, turn: int, doubt: float) -> tuple[Roles, Plain]:
        random = self.random
        roles = {name: options[0] for name, options in self.options.items()}
        roles |= {name: random.choice(self.options[name]) for name in self.loose if random.random() < doubt}
        extent = 4 if turn < 12 else random.choice([*EXTENTS, *self.subject.numbers])
        rank, plain = RANKS[turn % len(RANKS)], dict[str, Any]()
        for name, each in self.parameters.items():
            others = rank if not plain or random.random() < 0.5 else random.choice((1, 2, 2, max(1, rank - 1)))
            if random.random() < 0.8:
                others = len(self.subject.axes.get(name, [])) or others
            shape = [extent if extent <= 16 else 2] * (others - 1) + [extent]
            plain[name] = self._draw(each, roles[name], shape) if name in self.loose else each.default
        return roles, plain | self.like

    def _refilled(self, start: Attempt) -> tuple[Roles, Plain]:
        """The call with a new value for the parameter that was last set loose."""
        name = self.loose[-1]
        return start.roles, start.plain | {name: self._redrawn(name, start.roles, start.plain | {name: None})}

    def _redrawn(self, name: str, roles: Roles, plain: Plain) -> Any:
        random = self.random
        shapes = Probe(self.subject, roles, self.pulse).shapes(plain) or [[4, 4]]
        shape, roll = random.choice(shapes), random.random()
        numbers = [n for each in shapes for n in each] or [4]
        if roll > 0.6:
            shape = [random.choice(numbers) for _ in range(random.choice((1, 1, 2, 2, 3, 4)))]
        elif roll > 0.3:
            shape = shape[random.randrange(len(shape) or 1) :] if roll > 0.4 else shape[:-1]
        return self._draw(self.parameters[name], roles[name], shape or [4])

    def _draw(self, parameter: Parameter, role: str, shape: list[int]) -> Any:
        pick = self.random.choice
        if role in INPUTS:
            return [shape, shape] if role == "tensors" else shape
        if role == "ints":
            count = parameter.length or pick((1, 2, 2, len(shape)))
            return pick(([2] * count, [shape[-1]] * count, list(range(count)), [1] * count))
        values: dict[str, list[Any]] = {
            "int": [2, shape[-1]] * (1 if AXIS.search(parameter.name) else 4) + [1, 0],
            "float": [0.5, 0.5, 2.0, 1.0],
            "bool": [False, True],
            "dtype": ["float32"],
        }
        return pick(parameter.choices or values.get(role) or self.subject.words or ["a"])

    def _changed(self, old: Attempt, doubt: float) -> tuple[Roles, Plain]:
        random, roles, plain = self.random, old.roles, old.plain
        name, roll = random.choice(self.loose), random.random()
        if random.random() < doubt:
            roles = roles | {name: random.choice(self.options[name])}
            return roles, plain | {name: self._redrawn(name, roles, plain | {name: None})}
        places = list(slots(plain, self.loose))
        if roll < 0.3 or not places:
            others = [other for other, each in self.parameters.items() if each.optional and other not in self.like]
            name = random.choice(others) if others and roll < 0.02 else name
            return roles, plain | {name: self._redrawn(name, roles, plain)}
        return roles, self._renumbered(old, places, roll)

    def _renumbered(self, old: Attempt, places: list[tuple[Slot, int]], roll: float) -> Plain:
        """With one number changed: alone, on the same axis of other inputs too, or wherever it stands."""
        random, plain = self.random, old.plain
        slot, number = random.choice(places)
        # An error often states the number that was wanted.
        stated = [int(n) for n in re.findall(r"\b\d{1,4}\b", old.seen.error)] + self.subject.numbers
        other = random.choice(places)[1]
        near = [2 * number, number // 2, 3 * number, other, other, other * number, number + other, 2, 3, 1]
        new = max(1, random.choice(stated if stated and random.random() < 0.4 else near))
        if new < 4 and old.roles[slot[0]] in INPUTS and random.random() < 0.7:
            new = 2 * number  # A tiny extent too often works by broadcasting.
        if roll < 0.4:
            return everywhere(plain, self.loose, number, new)
        for each, value in places:
            aligned = roll < 0.65 and value == number and _from_end(plain, each) == _from_end(plain, slot)
            plain = put(plain, each, new) if each == slot or (aligned and random.random() < 0.8) else plain
        return plain


def _from_end(plain: Plain, slot: Slot) -> int:
    return len(plain[slot[0]]) - int(slot[1]) if len(slot) == 2 else 0
