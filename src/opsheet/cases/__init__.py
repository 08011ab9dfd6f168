"""Concrete calls made from a spec alone: inside its domain, just outside it, and smaller. Nothing here runs them."""

from opsheet.cases.case import COMPUTE, Case, Judge
from opsheet.cases.inside import Inside
from opsheet.cases.outside import Outside
from opsheet.cases.search import ENOUGH, Search
from opsheet.cases.shrinking import shrink, smallest

__all__ = ["COMPUTE", "ENOUGH", "Case", "Inside", "Judge", "Outside", "Search", "shrink", "smallest"]
