"""Change the shapes of a valid case so that a claim about a rank or a pattern breaks."""

from collections.abc import Iterator

from opsheet.cases.case import Case, Plain
from opsheet.cases.dice import MAX_RANK, Dice
from opsheet.cases.edits import Slot, put, shapes
from opsheet.resolve import Claim
from opsheet.resolve.claims import pieces_key


def reshaped(dice: Dice, claim: Claim, case: Case) -> Plain | None:
    if case.plain[claim.subject] is None:
        return None
    return _other_extent(dice, claim, case) if claim.kind in ("agree", "extent") else _other_rank(dice, claim, case)


def _other_rank(dice: Dice, claim: Claim, case: Case) -> Plain | None:
    """Sometimes the other tensors change with it, since they may have to agree for the call to work."""
    plain, own = case.plain, list(shapes(case.form, case.plain, [claim.subject]))
    slot, shape = dice.pick(own)
    if claim.rule:
        rank = claim.rule(case.scope) + (1 if claim.detail == "max" else -1) * dice.pick((1, 1, 1, 2))
    else:
        rank = len(shape) + dice.pick((-1, -1, 1, 1, -2, 2))
    if type(rank) is not int or not 0 <= rank <= MAX_RANK:
        return None
    roll, change = dice.random(), rank - len(shape)
    # Mostly the first axis comes or goes. The second is where a sequence has its batch.
    at = dice.pick((0, 0, 0, 0, 1, 1, MAX_RANK, MAX_RANK))
    added = [dice.pick((1, 1, 2, 3)) if rank < 7 else 1] * change
    for place, each in [(slot, shape)] if roll < 0.4 else own if roll < 0.6 else shapes(case.form, case.plain):
        if len(each) == len(shape) or roll > 0.85:
            start = max(0, min(at, len(each) + min(change, 0)))
            plain = put(plain, place, each[:start] + added + each[start - min(change, 0) :])
    return plain


def _other_extent(dice: Dice, claim: Claim, case: Case) -> Plain | None:
    """Sometimes every repeat of a name changes together, as when keys and values share a batch that queries lack."""
    index = int(claim.detail)
    own = list(_occurrences(case, claim.subject, index))
    slot, start, extents = dice.pick(own)
    if not extents:
        return None
    offset = dice.between(0, len(extents) - 1)
    old = extents[offset]
    new = dice.pick((old + 1, old + 1, old - 1, 1, 1, 2 * old, old // 2))
    places, name = [(slot, start)], case.form.patterns[claim.subject][index].name
    if name and dice.random() < 0.4:
        items = [(port, n) for port, items in case.form.patterns.items() for n, i in enumerate(items) if i.name == name]
        places = [found[:2] for port, number in items for found in _occurrences(case, port, number)][1:]
        new = dice.pick((new, 1))  # What they share is likeliest to be broadcast.
    plain = case.plain
    for slot, start in places:
        plain = put(plain, (*slot, start + offset), new)
    return plain if 0 < new != old else None


def _occurrences(case: Case, port: str, index: int) -> Iterator[tuple[Slot, int, list[int]]]:
    """For each tensor of the port: where an item of its pattern starts, and the extents that it matched."""
    items = case.form.patterns[port]
    for (slot, _), pieces in zip(
        shapes(case.form, case.plain, [port]), case.scope.get(pieces_key(port), []), strict=False
    ):
        runs = [piece if item.run else [piece] for item, piece in zip(items, pieces, strict=True)]
        yield slot, sum(map(len, runs[:index])), runs[index]
