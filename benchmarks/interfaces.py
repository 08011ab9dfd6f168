"""Wall time through each interface, as a ratio to `import torch`. Usage: interfaces.py [OPERATORS]

OPERATORS (2,000; 0 for none) is the size of a catalogue from `catalogue.py`, which is timed beside a tenth of it.
The site's own figures come from `site_speed.py`.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from catalogue import generate

SPECS = Path(__file__).resolve().parents[1] / "specs"
INFER = "import opsheet, sys; opsheet.load(sys.argv[1])['conv1d'].infer(input=[2, 4, 9], weight=[8, 4, 3])"
LOAD = "import opsheet, pathlib; [opsheet.load(library) for library in pathlib.Path('specs').iterdir()]"
RENDER = ("-m", "opsheet", "render", "--out", "pages")
# In this order: a render reuses the evidence of the sweep, and the second finds the pages of the first.
SCALED = {
    "`opsheet check`": ("-m", "opsheet", "check"),
    "`opsheet.load`": ("-c", LOAD),
    "`opsheet verify --examples-only`": ("-m", "opsheet", "verify", "--examples-only"),
    "`pytest --opsheet -m opsheet_example`": ("-m", "pytest", "--opsheet", "-m", "opsheet_example"),
    "`opsheet verify`": ("-m", "opsheet", "verify"),
    "`opsheet render`, after that": RENDER,
    "`opsheet render`, nothing changed": RENDER,
}


def measure(folder, *arguments):
    """Seconds, and the peak megabytes of the largest process: workers are no children of ours, so /proc is read."""
    start = looked = time.perf_counter()
    peak = 0
    process = subprocess.Popen([sys.executable, *map(str, arguments)], cwd=folder, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.01)
        if time.perf_counter() - looked > 0.5:
            peak, looked = max(peak, largest_descendant(process.pid)), time.perf_counter()
    if process.returncode:
        sys.exit(f"{' '.join(map(str, arguments))} ended with status {process.returncode}")
    return time.perf_counter() - start, peak


def largest_descendant(pid):
    with suppress(OSError, TypeError):
        own = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
        return max([own, *map(largest_descendant, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())])
    return 0


def median(folder, *arguments, rounds=5):
    return statistics.median(measure(folder, *arguments)[0] for _ in range(rounds))


def interfaces(work):
    floor, opsheet = median(work, "-c", "import torch"), ("-m", "opsheet")
    rows = [
        ("`opsheet --help`", 0.15, median(work, *opsheet, "--help")),
        ("`opsheet check`", 1, median(work, *opsheet, "check", SPECS)),
        ("`opsheet.load` and one `infer`", None, median(work, "-c", INFER, SPECS / "torch")),
        ("`opsheet verify`, one spec", None, median(work, *opsheet, "verify", SPECS / "torch/split.yaml")),
        ("`opsheet verify --examples-only`", 2, median(work, *opsheet, "verify", SPECS, "--examples-only")),
        ("`opsheet verify`", 25, median(work, *opsheet, "verify", SPECS, rounds=3)),
        ("`pytest --opsheet -n auto`", None, median(work, "-m", "pytest", "--opsheet", "-n", "auto", SPECS, rounds=1)),
    ]
    measure(work, *opsheet, "render", SPECS, "--out", "pages")
    rows.append(("`opsheet render`, nothing changed", 1, median(work, *opsheet, "render", SPECS, "--out", "pages")))
    print(f"`import torch`: {floor:.2f} s\n\n| Work | Seconds | Ratio | Target |\n|---|--:|--:|--:|")
    for label, target, seconds in rows:
        print(f"| {label} | {seconds:.2f} | {seconds / floor:.2f}x | {f'{target}x' if target else ''} |", flush=True)


def scaling(work, size):
    small, large = work / "small", work / "large"
    generate(small / "specs", size // 10)
    generate(large / "specs", size)
    print(
        f"\n| Work | {size // 10:,} operators, s | {size:,}, s | Ratio | Largest process, MB |\n|---|--:|--:|--:|--:|"
    )
    for label, arguments in SCALED.items():
        (few, _), (many, peak) = measure(small, *arguments), measure(large, *arguments)
        print(f"| {label} | {few:.1f} | {many:.1f} | {many / few:.1f}x | {peak:,.0f} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["OPSHEET_CACHE"] = str(Path(scratch) / "cache")
        interfaces(Path(scratch))
        if size := int(sys.argv[1]) if len(sys.argv) > 1 else 2000:
            scaling(Path(scratch), size)
