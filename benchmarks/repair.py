"""How much `opsheet repair` settles, and how rightly, for each kind of evidence. Run: python benchmarks/repair.py"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from repair_damage import MIXES, Damaged, convert, damage, mark
from repair_operators import Operator, declarations_of, draw_operators, next_release
from repair_styles import STYLES, Style, page_of, revised

from opsheet.damage.page import Page
from opsheet.damage.repair import Clues, repair
from opsheet.damage.source.fills import Source

SUFFIXES = [".txt", ".md", ".html"]
LEAST_PRECISION = 0.99


class Trial(NamedTuple):
    style: str
    page: Page
    damaged: Damaged
    clues: dict[str, Clues]


def trials(seed: int) -> Iterator[Trial]:
    random = Random(seed)
    for (name, style), mix, suffix in product(STYLES.items(), MIXES.values(), SUFFIXES):
        library = draw_operators(random)
        random.shuffle(library)
        damaged = damage(page_of(library[0], style), mix, suffix)
        yield Trial(name, Page(damaged.text, f"page{suffix}"), damaged, _clues(library, style, random))


def _clues(library: list[Operator], style: Style, random: Random) -> dict[str, Clues]:
    def source(markdown: str) -> Source:
        suffix = random.choice([".md", ".html"])
        return Source(Page(convert(markdown, suffix), f"source{suffix}"))

    later = source(revised(page_of(next_release(library[0], random), style), style, random))
    return {
        "the page alone": Clues(),
        "its own header": Clues(declarations_of(library[:1])),
        "a header of 7 operators": Clues(declarations_of(library)),
        "its own source": Clues(source=source(page_of(library[0], style))),
        "a later release's source": Clues(source=later),
        "own header and later source": Clues(declarations_of(library[:1]), later),
    }


def main(seeds: int = 5) -> int:
    by_evidence: dict[str, Counter[str]] = defaultdict(Counter)
    by_style: dict[str, Counter[str]] = defaultdict(Counter)
    ranked: Counter[bool] = Counter()
    pages = [trial for seed in range(seeds) for trial in trials(seed)]
    for trial in pages:
        for evidence, clues in trial.clues.items():
            result = repair(trial.page, clues)
            right, wrong = mark(trial.damaged, result.holes)
            counts = {
                "losses": len(trial.damaged.key) + len(trial.damaged.vanished),
                "right": right,
                "wrong": len(wrong),
            }
            by_evidence[evidence].update(counts)
            by_style[trial.style].update(counts)
            if evidence == "its own header":
                ranked.update(_first_is_right(trial, result.unresolved))
    print(f"{len(pages)} pages: {len(STYLES)} styles, {len(MIXES)} mixes, {len(SUFFIXES)} formats, {seeds} seeds")
    _print_table("evidence", by_evidence)
    _print_table("style", by_style)
    first = ranked[True] / ranked.total()
    print(f"\nUnresolved parameter names with the right one ranked first: {first:.0%} of {ranked.total():,}")
    return any(_precision(counts) < LEAST_PRECISION for counts in by_evidence.values())


def _first_is_right(trial: Trial, unresolved: list) -> Iterator[bool]:
    names = trial.clues["its own header"].declarations.names
    for hole in unresolved:
        lost = trial.damaged.key[hole.place.line, hole.place.column]
        if lost.construct == "code" and lost.text in names:
            yield hole.candidates[:1] == (lost.text,)


def _precision(counts: Counter[str]) -> float:
    return 1 - counts["wrong"] / max(1, counts["right"] + counts["wrong"])


def _print_table(title: str, rows: dict[str, Counter[str]]) -> None:
    print(f"\n| {title} | losses | settled | wrong | precision |\n|---|--:|--:|--:|--:|")
    for name, counts in rows.items():
        settled = counts["right"] / counts["losses"]
        print(f"| {name} | {counts['losses']:,} | {settled:.1%} | {counts['wrong']} | {_precision(counts):.2%} |")


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
