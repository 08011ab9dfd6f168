"""What changed between two versions of specs, from their rules alone. No code of either side is run."""

from opsheet.diff.change import Change
from opsheet.diff.operators import changes_between

__all__ = ["Change", "changes_between"]
