"""Apply specs to a call or a program, from rules alone."""

from opsheet.resolve.calls import ResolutionError, Resolved, resolve_call
from opsheet.resolve.claims import Claim
from opsheet.resolve.domain import Domain, Values, domain_of, holds
from opsheet.resolve.examples import Company, check_operator, company_of
from opsheet.resolve.program import Trace, Wire, trace_program
from opsheet.resolve.results import Result, ResultError, results_of

__all__ = [
    "Claim",
    "Company",
    "Domain",
    "ResolutionError",
    "Resolved",
    "Result",
    "ResultError",
    "Trace",
    "Values",
    "Wire",
    "check_operator",
    "company_of",
    "domain_of",
    "holds",
    "resolve_call",
    "results_of",
    "trace_program",
]
