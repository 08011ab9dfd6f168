"""Put a site's files and navigation into an MkDocs build."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, file_sort_key
from mkdocs.utils import nest_paths

from opsheet.pages.contents import Entry
from opsheet.pages.folder import Folder
from opsheet.pages.markup import html
from opsheet.pages.mkdocs_page import GeneratedPage
from opsheet.pages.site import Site

SECTION = "Operators"
Nav = list[Any]


def add_site(site: Site, prefix: str, files: Files, config: MkDocsConfig) -> None:
    """`prefix` is the output folder within the docs folder, with its closing slash."""
    if site.layout.preview_of:
        _use_preview(site, prefix, files, config)
    generated = {prefix + name for name in site.files}
    for title, name in _leaves(site.navigation):
        if prefix + name in generated and (file := files.get_file_from_path(prefix + name)):
            GeneratedPage(html(title), file, config)
    section = _as_nav(site.navigation, prefix)
    if config.nav is None:
        listed = {prefix + name for _, name in _leaves(site.navigation)}
        pages = sorted(files.documentation_pages(), key=file_sort_key)
        others = [
            file.src_uri for file in pages if file.inclusion is InclusionLevel.INCLUDED and file.src_uri not in listed
        ]
        section += [name for name in others if name.startswith(prefix)]
        config.nav = nest_paths([name for name in others if not name.startswith(prefix)])  # type: ignore[no-untyped-call]
    placed = _with_section(config.nav, prefix, section)
    config.nav = placed if placed != config.nav else [*config.nav, {SECTION: section}]


def _use_preview(site: Site, prefix: str, files: Files, config: MkDocsConfig) -> None:
    """A preview is written elsewhere, since a write in the docs folder would start another build."""
    for name in Folder(Path(config.docs_dir, prefix)).ours(but=()):
        if old := files.get_file_from_path(prefix + name):
            files.remove(old)
    for name in site.files:
        if not files.get_file_from_path(prefix + name):
            file = File(
                prefix + name, None, config.site_dir, config.use_directory_urls, inclusion=InclusionLevel.INCLUDED
            )
            file.abs_src_path = str(site.layout.out / name)
            files.append(file)


def _leaves(entries: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    for title, target in entries:
        yield from [(title, target)] if isinstance(target, str) else _leaves(target)


def _as_nav(entries: Sequence[Entry], prefix: str) -> Nav:
    """Themes print titles as HTML."""
    return [
        {str(html(title)): prefix + target if isinstance(target, str) else _as_nav(target, prefix)}
        for title, target in entries
    ]


def _with_section(nav: Any, prefix: str, section: Nav) -> Any:
    """The section takes the place of an entry that names the output folder or its index."""
    names = (prefix, prefix.rstrip("/"), f"{prefix}index.md")
    if isinstance(nav, list):
        return [{SECTION: section} if item in names else _with_section(item, prefix, section) for item in nav]
    if isinstance(nav, dict):
        return {key: section if item in names else _with_section(item, prefix, section) for key, item in nav.items()}
    return nav
