"""Cases a second on one core: opsheet's whole sweep against pytest with Hypothesis making the same shape check.

Both sides leave out importing torch. opsheet's time includes starting a worker, and measuring dtypes, strides and
derivatives, which the baseline does not do. Each side's best of three rounds counts.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from opsheet.pipeline import verify_specs
from opsheet.verify.job import Settings

HERE = Path(__file__).parent / "sweep"
ROUNDS = 3


def hypothesis_rates(folder):
    results = Path(folder) / f"{time.time_ns()}.jsonl"
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", str(HERE / "baseline.py")]
    subprocess.run(command, env=os.environ | {"RESULTS": str(results)}, cwd=folder, check=True, capture_output=True)
    return {name: cases / seconds for name, cases, seconds in map(json.loads, results.read_text().splitlines())}


def opsheet_rate(name, cases):
    start = time.perf_counter()
    run = verify_specs([HERE / "specs" / f"{name}.yaml"], Settings(cases=cases, only="sweep", jobs=1))
    assert not run.findings, run.findings
    return run.summary["cases"] / (time.perf_counter() - start)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["OPSHEET_CACHE"] = folder
        rounds = [hypothesis_rates(folder) for _ in range(ROUNDS)]
        opsheet_rate("split", 10)
        print("| operator | Hypothesis, cases/s | opsheet, 1,000 valid | ratio | opsheet, 10,000 valid | ratio |")
        print("|---|--:|--:|--:|--:|--:|")
        ratios = []
        for name in rounds[0]:
            theirs = max(rates[name] for rates in rounds)
            ours = [max(opsheet_rate(name, cases) for _ in range(ROUNDS)) for cases in (1000, 10_000)]
            ratios.append([rate / theirs for rate in ours])
            print(f"| {name} | {theirs:,.0f} | " + " | ".join(f"{r:,.0f} | {r / theirs:.1f}x" for r in ours) + " |")
        means = [statistics.geometric_mean(column) for column in zip(*ratios, strict=True)]
        print("| geometric mean | | " + " | ".join(f"| {mean:.1f}x" for mean in means) + " |")


if __name__ == "__main__":
    main()
