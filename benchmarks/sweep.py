"""Cases a second on one core: opsheet's whole sweep against pytest with Hypothesis making the same shape check.

Both sides are timed inside a process that has already imported torch. opsheet's time includes probing outside the
domain and measuring dtypes, strides and derivatives, which the baseline does not do. The best of three rounds counts.
"""

import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import torch

from opsheet.resolve import company_of
from opsheet.spec import load_catalogue
from opsheet.verify.job import Settings
from opsheet.verify.operators import verify_operator
from opsheet.verify.pulse import Pulse
from opsheet.verify.worker import GC_THRESHOLD

HERE = Path(__file__).parent / "sweep"
ROUNDS = 3


def hypothesis_rates(folder):
    results = Path(folder) / f"{time.time_ns()}.jsonl"
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", str(HERE / "baseline.py")]
    subprocess.run(command, env=os.environ | {"RESULTS": str(results)}, cwd=folder, check=True, capture_output=True)
    return {name: cases / seconds for name, cases, seconds in map(json.loads, results.read_text().splitlines())}


def opsheet_rate(name, cases):
    catalogue = load_catalogue([HERE / "specs" / f"{name}.yaml"])
    company, start = company_of(catalogue.operators[0], catalogue), time.perf_counter()
    evidence, findings, _ = verify_operator((company, Settings(cases=cases, only="sweep")), Pulse([0, 0], {}))
    assert not findings, findings
    return evidence.cases / (time.perf_counter() - start)


def main():
    # As in a worker.
    torch.set_num_threads(1)
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        rounds = [hypothesis_rates(folder) for _ in range(ROUNDS)]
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
