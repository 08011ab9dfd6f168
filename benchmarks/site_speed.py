"""How fast the site renders, builds and follows a save. Run: python benchmarks/site_speed.py [OPERATORS]

OPERATORS (2,000; 0 for none) is the size of a catalogue from `catalogue.py`. It is also built at a half and a tenth of
that. Each catalogue is verified beforehand, so that only the site is timed. Times are CPU seconds,
but for the save.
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

from catalogue import generate

ROOT = Path(__file__).resolve().parents[1]
TORCH = ["-c", "import torch"]
RENDER = ["-m", "opsheet", "render", "--out", "site_docs/operators"]
BUILD = ["-m", "mkdocs", "build", "-q"]
STOCK = "site_name: Operators\ndocs_dir: site_docs\ntheme: material\n"
OURS = STOCK + "plugins: [search, opsheet]\n"


def cost(folder, *arguments):
    """CPU seconds and peak megabytes of one Python process."""
    process = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(arguments)} failed in {folder}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def save_to_page(folder, spec):
    """Wall seconds from saving a spec until the server gives its new page, and of `import torch`: medians of five."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-q", "-a", address]
    # A job in the background ignores Ctrl-C, and so would its children.
    server = subprocess.Popen(command, cwd=folder, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    url, text = f"http://{address}/operators/{spec.parent.name}/{spec.stem}/", spec.read_text("utf-8")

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
        cost(folder, *TORCH)
        floor = time.monotonic() - start
        spec.write_text(text.replace("\nsummary: ", f"\nsummary: Save{number} "), "utf-8")
        return seconds_until(f"Save{number}"), floor

    try:
        seconds_until("op-synopsis")
        saved, floor = map(statistics.median, zip(*map(save, range(5)), strict=True))
        return f"save to new page {saved:.2f} s ({saved / floor:.2f}x)"
    finally:
        server.send_signal(signal.SIGINT)
        server.wait()
        spec.write_text(text, "utf-8")


def largest_page(folder):
    pages = folder.glob("site/operators/*/*/index.html")
    return max(len(gzip.compress(page.read_bytes())) for page in pages) / 1000


def first_build(folder):
    """With the evidence at hand, and no page yet."""
    for made in ("site", "site_docs/operators"):
        shutil.rmtree(folder / made, ignore_errors=True)
    seconds, memory = cost(folder, *BUILD)
    page = largest_page(folder)
    return f"render and build {seconds:.1f} s, {memory:.0f} MB, largest operator page {page:.1f} KB gzipped"


def against_stock(folder):
    (folder / "stock.yml").write_text(STOCK)
    ours, stock = cost(folder, *BUILD)[0], cost(folder, *BUILD, "-f", "stock.yml")[0]
    return f"build {ours:.1f} s, stock Material {stock:.1f} s ({stock / ours:.1f}x)"


def shipped(folder):
    shutil.copytree(ROOT / "site_docs", folder / "site_docs", ignore=shutil.ignore_patterns("operators"))
    shutil.copytree(ROOT / "specs", folder / "specs")
    shutil.copy(ROOT / "mkdocs.yml", folder)
    cost(folder, *RENDER)
    floor, again = (statistics.median(cost(folder, *run)[0] for _ in range(3)) for run in (TORCH, RENDER))
    print(f"shipped: render with nothing changed {again:.2f} s ({again / floor:.2f}x `import torch`, {floor:.2f} s)")
    print(f"shipped: {first_build(folder)}")
    print(f"shipped: {save_to_page(folder, folder / 'specs/torch/unbind.yaml')}", flush=True)


def generated(folder, largest):
    """From the largest size down, since the specs that stay keep their evidence."""
    specs = generate(folder / "specs", largest)
    (folder / "mkdocs.yml").write_text(OURS)
    cost(folder, *RENDER)
    print(f"{largest:,} operators: {first_build(folder)}")
    print(f"{largest:,} operators: {save_to_page(folder, specs[-1])}", flush=True)
    for size in (largest // 2, largest // 10):
        for spec in specs[size:]:
            spec.unlink(missing_ok=True)
        print(f"{size:,} operators: {first_build(folder)}", flush=True)
        if size == largest // 2:
            print(f"{size:,} operators: {against_stock(folder)}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"OPSHEET_CACHE": str(Path(scratch) / "cache"), "NO_MKDOCS_2_WARNING": "1"}
        shipped(Path(scratch) / "shipped")
        if size := int(sys.argv[1]) if len(sys.argv) > 1 else 2000:
            generated(Path(scratch) / "generated", size)
