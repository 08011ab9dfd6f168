"""Runs recorded on other machines, and the support table that they give. Nothing here runs a spec's code."""

from opsheet.records.claims import claims_digest
from opsheet.records.recording import check_target, record_run
from opsheet.records.support import LABELS, Row, State, Support, load_support

__all__ = ["LABELS", "Row", "State", "Support", "check_target", "claims_digest", "load_support", "record_run"]
