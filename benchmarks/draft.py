"""How often `opsheet new` learns a right shape rule with no hints, and how long it takes.

    python benchmarks/draft.py [--fresh] [--keep DIR] [NAME ...]

A draft is `right` if it passes `opsheet verify`, and gives the real shapes for every call listed with its callable.
It is `narrow` if its domain leaves one of those calls out, `marked` if it says that the shape was not learnt, and
`WRONG` if it gives other shapes than the code does.
"""

import argparse
import pkgutil
import re
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import torch
from draft_callables import CALLABLES

from opsheet.author.job import Draft, Request
from opsheet.author.learn.drafting import draft_spec
from opsheet.files import write_atomically
from opsheet.pipeline import verify_specs
from opsheet.resolve import ResolutionError, resolve_call
from opsheet.rules import TensorType
from opsheet.verify.job import Settings
from opsheet.verify.outputs import fits
from opsheet.verify.pool import Task, run_tasks
from opsheet.verify.tensors import flattened

HERE = Path(__file__).resolve().parent


def converted(value, tensor):
    if isinstance(value, dict):
        return tensor(value["shape"], value["dtype"])
    if isinstance(value, list):
        nested = value and isinstance(value[0], list)
        return [converted(each, tensor) for each in value] if nested else tensor(value, "float32")
    return list(value) if isinstance(value, tuple) else value


def real_tensor(shape, dtype):
    return torch.rand(shape) if dtype == "float32" else torch.zeros(shape, dtype=getattr(torch, dtype))


def judged(reference, operator, call):
    keywords = call[-1] if isinstance(call[-1], dict) and "shape" not in call[-1] else {}
    positional = call[:-1] if keywords else call
    target, real = pkgutil.resolve_name(reference.replace(".py:", ":")), [converted(v, real_tensor) for v in positional]
    result = target(**keywords).eval()(*real) if isinstance(target, type) else target(*real, **keywords)
    try:
        stated = resolve_call(operator, [converted(value, TensorType) for value in positional], keywords).outputs
    except ResolutionError:
        return "narrow"
    shapes = [each.shape for each in flattened(result)]
    same = len(stated) == len(shapes) and all(fits(a.shape, b) for a, b in zip(stated, shapes, strict=True))
    return "WRONG" if not same else "marked" if any(each.shape is None for each in stated) else "right"


def timed(request, pulse):
    """Runs in a fresh worker, which has torch imported already."""
    return draft_spec(request, pulse), time.process_time()


def measured(reference, calls, folder):
    """The verdict, and the processor seconds that drafting took."""
    path = folder / reference.replace(":", ".") / "draft.yaml"
    located = f"{HERE}/{reference}" if ":" in reference else reference
    request = Request(located, located, re.split("[.:]", reference)[-1], path)
    [task] = run_tasks([Task("draft:timed", request, reference, 10)])
    draft, seconds = task.result or (Draft(refusal=task.failure.message), 0)
    if draft.refusal:
        return f"refused ({draft.refusal})", seconds
    write_atomically(path, draft.text)
    run = verify_specs([path], Settings(jobs=1))
    if run.findings:
        return f"FAILS ({run.findings[0].message})", seconds
    operator = run.catalogue.operators[0]
    verdicts = {judged(reference, operator, call) for call in calls}
    if any(port.unknown for port in operator.top.outputs.values()):
        verdicts.add("marked")
    return next(each for each in ("WRONG", "marked", "narrow", "right") if each in verdicts), seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", help="only the callables of these names")
    parser.add_argument("--fresh", action="store_true", help="the second list, chosen after the first was tuned on")
    parser.add_argument("--keep", type=Path, help="a folder for the drafts")
    options = parser.parse_args()
    torch.set_num_threads(1)
    callables = pkgutil.resolve_name("draft_fresh:CALLABLES") if options.fresh else CALLABLES
    chosen = [each for each in callables if re.split("[.:]", each)[-1] in options.names or not options.names]
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        for reference in chosen:
            results.append(measured(reference, callables[reference], options.keep or Path(scratch)))
            print(f"{reference:45} {results[-1][1]:5.1f} s  {results[-1][0]}", flush=True)
    counts = Counter(verdict.split()[0] for verdict, _ in results)
    print(", ".join(f"{count} {verdict}" for verdict, count in counts.most_common()), f"of {len(results)}")
    print(f"median {statistics.median(s for _, s in results):.1f} s, slowest {max(s for _, s in results):.1f} s")


if __name__ == "__main__":
    main()
