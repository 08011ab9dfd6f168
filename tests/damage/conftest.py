import pytest

from opsheet.damage.interfaces.functions import Function
from opsheet.damage.interfaces.matching import Declarations
from opsheet.damage.page import Page
from opsheet.damage.repair import Clues, repair
from opsheet.damage.source.fills import Source
from opsheet.spec.prototypes import read_header

MARKER = "[object Object]"


class Mended:
    """A repair, with `§` for the marker so that pages stay readable."""

    def __init__(self, page, suffix=".md", header="", source=None, source_suffix=".md"):
        self.clues = Clues(
            Declarations(Function(prototype, "api.h") for prototype in read_header(header)) if header else None,
            None if source is None else Source(Page(source.replace("§", MARKER), f"source{source_suffix}")),
        )
        self.result = repair(Page(page.replace("§", MARKER), f"page{suffix}"), self.clues)
        self.text = self.result.after.saved.replace(MARKER, "§")
        self.holes, self.unresolved = self.result.holes, self.result.unresolved
        self.fills = [hole.text for hole in self.holes if hole.status == "restored"]


@pytest.fixture(scope="session")
def mend():
    return Mended
