"""Repair a page or a folder of pages, each with its own source and answers."""

from collections.abc import Sequence
from pathlib import Path

from opsheet.damage.answers import Answer, answers_form, fills_for, read_answers
from opsheet.damage.interfaces.functions import functions_of_header, functions_of_spec
from opsheet.damage.interfaces.matching import Declarations
from opsheet.damage.page import MAX_BYTES, Page, pages_under
from opsheet.damage.repair import Clues, Repaired, repair
from opsheet.damage.scan import damage_in, list_pages
from opsheet.damage.source.fills import Source
from opsheet.files import Unreadable
from opsheet.findings import CannotRun
from opsheet.progress import track

MAX_ALIGNED_BYTES = 3_000_000
"""For a page and its source. Alignment takes some 300 bytes of memory for each byte of page."""


def repair_path(
    target: Path,
    specs: Sequence[Path] = (),
    headers: Sequence[Path] = (),
    source: Path | None = None,
    answers: Path | None = None,
) -> list[Repaired]:
    """Nothing is written, so that a fault in any input leaves every page as it was."""
    paths = list_pages([target])
    if not paths:
        raise CannotRun(f"no text, Markdown or HTML page in {target}")
    functions = [function for path in specs for function in functions_of_spec(path)]
    functions += [function for path in headers for function in functions_of_header(path)]
    declarations = Declarations(functions) if functions else None
    sources = _sources(target, paths, source) if source else {}
    given = _by_page(read_answers(answers), target, paths) if answers else {}
    results = []
    for path in track(paths, len(paths), "Repairing") if len(paths) > 1 else paths:
        page = Page.read(path, MAX_ALIGNED_BYTES if path in sources else MAX_BYTES)
        clean = Source(Page.read(sources[path], MAX_ALIGNED_BYTES)) if path in sources and damage_in(page) else None
        results.append(repair(page, Clues(declarations, clean, fills_for(page, given.get(path, [])))))
    return results


def questions(results: list[Repaired], written: bool, with_paths: bool) -> str:
    """The answers file. Once pages are written, their holes have moved, and it gives the new places."""
    pages = [(each.after, each.remaining) if written else (each.before, each.unresolved) for each in results]
    return answers_form(pages, with_paths)


def _sources(target: Path, paths: list[Path], source: Path) -> dict[Path, Path]:
    """A page's source has its place in the other folder, in any format. `a/index.html` is `a.md` too."""
    if not source.is_dir():
        if target.is_dir():
            raise CannotRun(f"{source}: a folder is repaired against a folder of sources")
        return {target: source}
    root = target if target.is_dir() else target.parent
    exact = {path.relative_to(source): path for path in pages_under(source)}
    by_name = {_page_name(relative): path for relative, path in exact.items()}
    found = {}
    for path in paths:
        relative = path.relative_to(root)
        if match := exact.get(relative) or by_name.get(_page_name(relative)):
            found[path] = match
    if not found:
        raise CannotRun(f"{source}: no page here has the name of one in {target}")
    return found


def _page_name(relative: Path) -> str:
    return relative.with_suffix("").as_posix().lower().removesuffix("/index")


def _by_page(answers: list[Answer], target: Path, paths: list[Path]) -> dict[Path, list[Answer]]:
    known = {path.resolve(): path for path in paths}
    grouped: dict[Path, list[Answer]] = {}
    for answer in answers:
        if "\0" in answer.path:
            raise Unreadable(answer.place, "a `path` cannot hold a NUL character")
        if path := known.get(Path(answer.path or target).resolve()):
            grouped.setdefault(path, []).append(answer)
        elif target.is_dir():
            raise Unreadable(answer.place, f"this answer needs the `path` of a page in {target}")
    return grouped
