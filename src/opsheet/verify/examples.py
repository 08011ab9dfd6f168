"""Run an operator's examples."""

import builtins
import io
import random
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from decimal import Decimal

import numpy
import torch

from opsheet.evidence import ExampleEvidence, tidy
from opsheet.resolve import ResolutionError
from opsheet.resolve.examples import check_example, line_of
from opsheet.spec.consistency import python_names
from opsheet.spec.model import Example
from opsheet.verify.bench import Bench
from opsheet.verify.code import footprint, put_on_path
from opsheet.verify.ledger import Ledger
from opsheet.verify.programs import Disagreement, run_program
from opsheet.verify.pulse import Death, Fatal
from opsheet.verify.runner import Refusal

MAX_PRINTED = 50_000
FILE = "<example>"
DECIMAL = re.compile(r"\d{1,20}\.\d{1,20}")
ROUNDING = " (only last digits differ; if processors round them differently, print fewer or choose other inputs)"


def run_example(bench: Bench, ledger: Ledger, example: Example) -> ExampleEvidence:
    """Raises Fatal, after noting it."""
    bench.pulse.enter(f"example {example.node.place}")
    try:
        return _code(bench, ledger, example) if example.program is None else _program(bench, ledger, example)
    except Fatal as fatal:
        culprit = fatal.runner.name if fatal.runner else "its code"
        ledger.add(
            fatal.death.kind,
            example.place("title"),
            f"in the example `{example.title}`, {culprit} {fatal.death.message}",
        )
        raise


def _program(bench: Bench, ledger: Ledger, example: Example) -> ExampleEvidence:
    """What resolving alone shows has been reported by now."""
    try:
        trace = bench.company.trace(example)
    except ResolutionError as error:
        return ExampleEvidence(raised=error.code, message=error.message)
    try:
        return run_program(bench, example, trace)
    except Disagreement as error:
        place = line_of(example, "program", error.line) if error.line else example.place(error.key)
        if not any(check_example(bench.company, example)):
            ledger.add("example", place, str(error))
        return ExampleEvidence()


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > MAX_PRINTED:
            raise OverflowError(f"the example prints more than the limit of {MAX_PRINTED:,} characters")
        return super().write(text)


def _code(bench: Bench, ledger: Ledger, example: Example) -> ExampleEvidence:
    """The code sees `torch`, and by their names the library's operators that it calls."""
    source, company = example.code or "", bench.company
    put_on_path(company.operator.path.parent)
    wanted = [name for name in python_names(source) if name in company.siblings and not hasattr(builtins, name)]
    names = {name: bench.subject(company.siblings[name], company.siblings[name].forms[0]).target for name in wanted}
    if re.search(r"open|load|\bread|run_path", source):
        footprint().listen()
    printed, error = _Printed(), None
    bench.pulse.call(source)
    with _settings_restored(), redirect_stdout(printed):
        try:
            exec(compile(source, FILE, "exec", dont_inherit=True), {"__name__": "__main__", "torch": torch, **names})
        except Exception as caught:
            error = caught
        except (SystemExit, KeyboardInterrupt):
            raise Fatal(Death("crash", "called exit")) from None
    evidence = ExampleEvidence(printed=tidy(printed.getvalue()))
    if error:
        evidence.raised, evidence.message = Refusal.of(error)
    stated = (example.raises or "").rpartition(".")[2]
    if error and stated not in [
        kind.__name__ for kind in type(error).__mro__ if kind not in (Exception, BaseException) or kind is type(error)
    ]:
        lines = [frame.lineno or 1 for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
        place = example.place("raises") if stated else line_of(example, "code", lines[0] if lines else 1)
        ledger.add(
            "example", place, f"the example says {stated}, and " * bool(stated) + f"the code raised {Refusal.of(error)}"
        )
    elif stated and not error:
        ledger.add("example", example.place("raises"), f"the example says {stated}, and the code raised nothing")
    elif example.prints is not None and tidy(example.prints) != evidence.printed:
        advice = ROUNDING * _differ_in_last_digits(tidy(example.prints), evidence.printed)
        message = f"the code printed something else{advice}:\n{evidence.printed or '(nothing)'}"
        ledger.add("example", example.place("prints"), message)
    return evidence


def _differ_in_last_digits(stated: str, printed: str) -> bool:
    pairs = zip(DECIMAL.findall(stated), DECIMAL.findall(printed), strict=True)
    return DECIMAL.split(stated) == DECIMAL.split(printed) and all(
        abs(Decimal(a) - Decimal(b)) <= Decimal(10) ** -len(b.partition(".")[2]) for a, b in pairs
    )


@contextmanager
def _settings_restored() -> Iterator[None]:
    """An example starts from a fixed seed, and leaves nothing changed for the next."""
    torch.default_generator.manual_seed(0)
    random.seed(0)
    numpy.random.seed(0)
    try:
        with torch.enable_grad():
            yield
    finally:
        torch.set_default_dtype(torch.float32)
        torch.set_printoptions(profile="default", sci_mode=None)  # type: ignore[no-untyped-call]
        if torch.get_default_device().type != "cpu":
            torch.set_default_device(None)
        if torch.are_deterministic_algorithms_enabled():
            torch.use_deterministic_algorithms(False)
        if torch.get_num_threads() != 1:
            torch.set_num_threads(1)
