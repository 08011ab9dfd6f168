"""How fast the site renders, builds and follows a save. Run: python benchmarks/site_speed.py [OPERATORS]

The shipped catalogue is verified once. Larger ones are copies of its libraries that borrow its evidence, so that only
the site is timed. OPERATORS is the size of the largest (2,000; 0 for none).
Times are CPU seconds, but for the save.
"""

import gzip
import os
import shutil
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from opsheet.pipeline import verify_specs
from opsheet.resolve import company_of
from opsheet.spec import load_catalogue
from opsheet.verify.cache import Cache
from opsheet.verify.job import Outcome, Settings

ROOT = Path(__file__).resolve().parents[1]
RENDER = ["-m", "opsheet", "render", "--out", "site_docs/operators"]
BUILD = ["-m", "mkdocs", "build", "-q"]
STOCK = "site_name: Stock\ndocs_dir: site_docs\ntheme: material\n"


def cost(folder, *arguments):
    """CPU seconds and peak megabytes of one Python process."""
    process = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(arguments)} failed in {folder}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def project(folder, evidence, size):
    """This project's site, with as many copies of its libraries as come nearest to `size` operators."""
    shutil.copytree(ROOT / "site_docs", folder / "site_docs", ignore=shutil.ignore_patterns("operators"))
    shutil.copytree(ROOT / "specs", folder / "specs")
    shutil.copy(ROOT / "mkdocs.yml", folder)
    for number in range(1, round(size / len(evidence))):
        for library in {library for library, _ in evidence}:
            shutil.copytree(ROOT / "specs" / library, folder / "specs" / f"{library}.{number}")
    catalogue, cache = load_catalogue([folder / "specs"]), Cache(Settings())
    for operator in catalogue.operators:
        borrowed = evidence[operator.library.partition(".")[0], operator.identity]
        cache.store(company_of(operator, catalogue), Outcome(operator, borrowed))
    return catalogue.operators


def save_to_page(folder, operator):
    """Wall seconds from saving a spec until the server gives its new page, and of `import torch`: medians of five."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-q", "-a", address]
    # A job in the background ignores Ctrl-C, and so would its children.
    server = subprocess.Popen(command, cwd=folder, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    url, text = f"http://{address}/operators/{operator.library}/{operator.slug}/", operator.path.read_text("utf-8")

    def seconds_until(words):
        start = time.monotonic()
        while True:
            with suppress(OSError), build_opener(ProxyHandler({})).open(url) as reply:
                if words in reply.read().decode():
                    return time.monotonic() - start
            if server.poll() is not None:
                sys.exit("mkdocs serve ended")
            time.sleep(0.03)

    def save(number):
        start = time.monotonic()
        cost(folder, "-c", "import torch")
        floor = time.monotonic() - start
        operator.path.write_text(text.replace("\nsummary: ", f"\nsummary: Save{number} "), "utf-8")
        return seconds_until(f"Save{number}"), floor

    try:
        seconds_until("op-synopsis")
        return map(statistics.median, zip(*map(save, range(5)), strict=True))
    finally:
        server.send_signal(signal.SIGINT)
        server.wait()


def largest_page(folder):
    pages = folder.glob("site/operators/*/*/index.html")
    return max(len(gzip.compress(page.read_bytes())) for page in pages) / 1000


def main(work, largest):
    run = verify_specs([ROOT / "specs"], Settings(), reuse=True)
    if run.findings:
        sys.exit("the catalogue has findings; run `opsheet verify`")
    evidence = {(each.operator.library, each.operator.identity): each.evidence for each in run.outcomes}
    os.environ |= {"OPSHEET_CACHE": str(work / "cache"), "NO_MKDOCS_2_WARNING": "1"}
    floor = statistics.median(cost(work, "-c", "import torch")[0] for _ in range(3))
    print(f"import torch: {floor:.2f} s")

    operators = project(folder := work / "shipped", evidence, 0)
    first, _ = cost(folder, *RENDER)
    again = statistics.median(cost(folder, *RENDER)[0] for _ in range(3))
    print(
        f"{len(operators)} operators: render {first:.1f} s; with nothing changed {again:.2f} s ({again / floor:.2f}x)"
    )
    saved, floor = save_to_page(folder, next(each for each in operators if each.name == "unbind"))
    print(f"{len(operators)} operators: save to new page {saved:.2f} s ({saved / floor:.2f}x)")

    for size in (largest // 10, largest // 2, largest) if largest else ():
        operators = project(folder := work / str(size), evidence, size)
        seconds, memory = cost(folder, *BUILD)
        print(
            f"{len(operators):,} operators: render and build {seconds:.1f} s ({1000 * seconds / len(operators):.0f} ms"
            f" each), {memory:.0f} MB, largest operator page {largest_page(folder):.1f} KB gzipped"
        )
        if size == largest // 2:
            (folder / "stock.yml").write_text(STOCK)
            ours, stock = cost(folder, *BUILD)[0], cost(folder, *BUILD, "-f", "stock.yml")[0]
            print(
                f"{len(operators):,} operators: build {ours:.1f} s, stock Material {stock:.1f} s ({stock / ours:.1f}x)"
            )
        shutil.rmtree(folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
