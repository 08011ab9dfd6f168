"""What changed from each version of an operator to the next."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from opsheet.diff import Change, changes_between
from opsheet.spec import Operator

# Each version's page shows every step, and a step costs a search.
_changes = lru_cache(maxsize=256)(changes_between)


def history(versions: Sequence[Operator]) -> list[tuple[Operator, Operator, list[Change]]]:
    """The newest step first."""
    return [(old, new, _changes(old, new)) for old, new in pairwise(versions)][::-1]
