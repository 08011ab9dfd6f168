"""How many false specs does the sweep catch? Usage: mutation.py [PATH] [--count N] [--seed S]

Each mutant changes one claim of a true spec, and gets the default sweep with no examples. One that survives is put
to two further tests. It changes the meaning if three sweeps of five times the size catch it, or if `opsheet diff`
finds a call on which its rules differ from the original's, unless only a declared limit changed.
"""

import argparse
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from mutants import mutants_of, mutated

from opsheet.diff import changes_between
from opsheet.resolve import company_of
from opsheet.spec import load_catalogue
from opsheet.verify.job import Settings, verify_companies


def caught(companies, settings):
    return {outcome.operator for outcome in verify_companies(companies, settings) if outcome.findings}


def difference(old, new):
    return next((f"{change.message} {change.call}" for change in changes_between(old, new)), None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", nargs="*", type=Path, default=[Path("specs")])
    parser.add_argument("--count", type=int, help="Draw this many at random, and not all.")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    catalogue, settings = load_catalogue(options.path), Settings(only="sweep", seed=options.seed)
    every = [(operator, mutant) for operator in catalogue.operators for mutant in mutants_of(operator)]
    chosen = random.Random(options.seed).sample(every, min(options.count or len(every), len(every)))
    made = {new: (old, mutant) for old, mutant in chosen if (new := mutated(old, mutant))}
    companies = {new: replace(company_of(old, catalogue), operator=new, related={}) for new, (old, _) in made.items()}
    # A spec that fails as it is would make each of its mutants look caught.
    originals = [replace(company_of(old, catalogue), related={}) for old in {old for old, _ in made.values()}]
    assert not (failing := caught(originals, settings)), [each.path for each in failing]

    survivors = set(made) - caught(companies.values(), settings)
    missed = set()
    for seed in (1, 2, 3):
        deep = replace(settings, seed=options.seed + 100 * seed, cases=5000)
        missed |= caught([companies[new] for new in survivors - missed], deep)
    doubtful = [new for new, (_, mutant) in made.items() if new in survivors - missed and not mutant.declared]
    with ProcessPoolExecutor() as pool:
        differences = dict(
            zip(doubtful, pool.map(difference, [made[new][0] for new in doubtful], doubtful), strict=True)
        )
    counts, notes = Counter(), []
    for new, (old, mutant) in made.items():
        why = "a larger sweep catches it" if new in missed else differences.get(new)
        verdict = "caught" if new not in survivors else "survived" if why else "still true"
        counts[mutant.family, verdict] += 1
        if verdict == "survived":
            notes.append(f"- {old.name}, {mutant.place}: {mutant.family} to {mutant.value}: {why}")

    print(f"{len(made)} of {len(every)} mutants, from {len(catalogue.operators)} specs\n")
    print("| change | caught | survived | still true |\n|---|--:|--:|--:|")
    for family in sorted({family for family, _ in counts}):
        print(
            f"| {family} | " + " | ".join(str(counts[family, v]) for v in ("caught", "survived", "still true")) + " |"
        )
    hits = len(made) - len(survivors)
    print(f"\nCaught {hits} of {hits + len(notes)}: {hits / (hits + len(notes)):.1%}", *notes, sep="\n")


if __name__ == "__main__":
    main()
