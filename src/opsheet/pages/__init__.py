"""Turn specs and their evidence into pages."""

from opsheet.pages.folder import locked
from opsheet.pages.sheet import Sheet, sheets_of
from opsheet.pages.site import Layout, Site

__all__ = ["Layout", "Sheet", "Site", "locked", "sheets_of"]
