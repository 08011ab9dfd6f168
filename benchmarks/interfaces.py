"""Wall time through each interface, as a ratio to `import torch`. Usage: interfaces.py [OPERATORS]

OPERATORS (2,000) is the size of a generated library: the torch catalogue's specs, over and over under new names.
It is verified at that size and at a tenth of it, with 100 cases each.
The site's own figures come from `site_speed.py`.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from opsheet.spec import load_library

SPECS = Path(__file__).resolve().parents[1] / "specs"
INFER = "import opsheet, sys; opsheet.load(sys.argv[1])['conv1d'].infer(input=[2, 4, 9], weight=[8, 4, 3])"


def measure(folder, *arguments):
    """Seconds, and the peak megabytes of the largest process: workers are no children of ours, so /proc is read."""
    start = looked = time.perf_counter()
    peak = 0
    process = subprocess.Popen([sys.executable, *map(str, arguments)], cwd=folder, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.01)
        if time.perf_counter() - looked > 2:
            peak, looked = max(peak, largest_descendant(process.pid)), time.perf_counter()
    # A sweep of a tenth of the usual size may leave a claim unexercised, and is timed all the same.
    if process.returncode > ("--cases" in arguments) or process.returncode < 0:
        sys.exit(f"{arguments[:4]} failed")
    return time.perf_counter() - start, peak


def largest_descendant(pid):
    with suppress(OSError, TypeError):
        own = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
        return max([own, *map(largest_descendant, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())])
    return 0


def median(folder, *arguments, rounds=5):
    return statistics.median(measure(folder, *arguments)[0] for _ in range(rounds))


def generate(folder, size):
    """Gives the paths of `size` specs, spread evenly over the catalogue."""
    shutil.copytree(SPECS, folder)
    originals, paths = load_library(folder / "torch").operators, []
    for number in range(size):
        operator = originals[number * 7 % len(originals)]
        text = re.sub(r"(?m)^name:.*\n", "", operator.path.read_text(encoding="utf-8"))
        paths.append(folder / "torch" / f"copy{number}.yaml")
        paths[-1].write_text(f"name: {operator.name}_{number}\n{text}", encoding="utf-8")
    return paths


def interfaces(work):
    floor, opsheet = median(work, "-c", "import torch"), ("-m", "opsheet")
    rows = [
        ("`opsheet --help`", 0.15, median(work, *opsheet, "--help")),
        ("`opsheet check`", 1, median(work, *opsheet, "check", SPECS)),
        ("`opsheet.load` and one `infer`", None, median(work, "-c", INFER, SPECS / "torch")),
        ("`opsheet verify`, one spec", None, median(work, *opsheet, "verify", SPECS / "torch/split.yaml")),
        ("`opsheet verify --examples-only`", 2, median(work, *opsheet, "verify", SPECS, "--examples-only")),
        ("`opsheet verify`", 25, median(work, *opsheet, "verify", SPECS, rounds=1)),
        ("`pytest --opsheet -n auto`", None, median(work, "-m", "pytest", "--opsheet", "-n", "auto", SPECS, rounds=1)),
    ]
    measure(work, *opsheet, "render", SPECS, "--out", "pages")
    rows.append(("`opsheet render`, nothing changed", 1, median(work, *opsheet, "render", SPECS, "--out", "pages")))
    print(f"`import torch`: {floor:.2f} s\n\n| Work | Seconds | Ratio | Target |\n|---|--:|--:|--:|")
    for label, target, seconds in rows:
        print(f"| {label} | {seconds:.2f} | {seconds / floor:.2f}x | {f'{target}x' if target else ''} |", flush=True)


def scaling(work, size):
    opsheet = ("-m", "opsheet")
    print("\n| Operators | `check`, s | `verify`, s | Largest process, MB |\n|--:|--:|--:|--:|")
    for count in (size // 10, size) if size else ():
        paths = generate(work / str(count), count)
        checked, (seconds, peak) = (
            measure(work, *opsheet, "check", *paths)[0],
            measure(work, *opsheet, "verify", "--cases", 100, *paths),
        )
        print(f"| {count:,} | {checked:.1f} | {seconds:.0f} | {peak:,.0f} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["OPSHEET_CACHE"] = str(Path(scratch) / "cache")
        interfaces(Path(scratch))
        scaling(Path(scratch), int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
