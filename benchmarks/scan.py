"""How scan and repair grow with a page, and what scan finds in torch's docstrings. Run: python benchmarks/scan.py"""

import ast
import sys
import time
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from repair_damage import MIXES, convert, damage
from repair_operators import declarations_of, draw_operators
from repair_styles import STYLES, page_of

from opsheet.damage.page import Page
from opsheet.damage.repair import Clues, repair
from opsheet.damage.scan import damage_in, scan_text
from opsheet.damage.source.fills import Source

MEGABYTE = 1_000_000


def docstrings() -> set[str]:
    """Those in torch's source files, and those that its compiled modules attach on import."""
    import torch

    warnings.simplefilter("ignore")
    modules = [module for name, module in list(sys.modules.items()) if name.partition(".")[0] == "torch" and module]
    members = [member for module in modules for member in list(vars(module).values())]
    members += [inner for member in members if isinstance(member, type) for inner in vars(member).values()]
    found = {text for member in members if isinstance(text := getattr(member, "__doc__", None), str)}
    return found | {text for path in Path(torch.__file__).parent.rglob("*.py") for text in _written_in(path)}


def _written_in(path: Path) -> Iterator[str]:
    try:
        tree = ast.parse(path.read_bytes())
    except SyntaxError:  # A few files are for a later Python.
        return
    documented = (node for node in ast.walk(tree) if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef))
    yield from filter(None, (ast.get_docstring(node, clean=False) for node in documented))


def print_docstring_findings() -> bool:
    texts = docstrings()
    found = Counter((sign.kind, sign.certain) for text in texts for sign in damage_in(Page(text, "docstring.txt")))
    print(f"{len(texts):,} distinct docstrings of torch\n\n| kind | certain | suspect |\n|---|--:|--:|")
    for kind in sorted({kind for kind, _ in found}):
        print(f"| {kind} | {found[kind, True]:,} | {found[kind, False]:,} |")
    return all(kind == "role" for kind, certain in found if certain)


def jobs(size: int) -> dict[str, Callable[[], object]]:
    operator = draw_operators(Random(0))[0]
    unit = page_of(operator, STYLES["bullets"]) + "\n"
    copies = size // len(unit)
    clean, broken = unit * copies, damage(unit, MIXES["everything"], ".txt").text * copies
    html = convert(unit, ".html") * copies
    declared = declarations_of([operator])
    return {
        "scan clean HTML, certain damage only": lambda: scan_text(html, "page.html", certain_only=True),
        "scan clean Markdown": lambda: scan_text(clean, "page.md"),
        "scan damaged text": lambda: scan_text(broken, "page.txt"),
        "repair alone": lambda: repair(Page(broken, "page.txt"), Clues()),
        "repair with a header": lambda: repair(Page(broken, "page.txt"), Clues(declared)),
        "repair with its source": lambda: repair(
            Page(broken, "page.txt"), Clues(source=Source(Page(clean, "page.md")))
        ),
    }


def print_growth() -> None:
    print("\n| work | size | CPU seconds | against a tenth of the size |\n|---|--:|--:|--:|")
    for name in jobs(0):
        size = MEGABYTE if name.startswith("repair with") else 10 * MEGABYTE
        small, large = (_cpu_seconds(jobs(each)[name]) for each in (size // 10, size))
        print(f"| {name} | {size // MEGABYTE} MB | {large:.2f} | {large / small:.1f}x |", flush=True)


def _cpu_seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


if __name__ == "__main__":
    print_growth()
    sys.exit(not print_docstring_findings())
