"""The `opsheet` plugin: `opsheet render` as part of `mkdocs build` and `mkdocs serve`."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from jinja2 import Environment
from mkdocs.config import config_options as options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from opsheet.findings import CannotRun, Finding
from opsheet.pages import Layout, Site, locked
from opsheet.pages.material import mended, prune_navigation
from opsheet.pages.mkdocs_page import GeneratedPage
from opsheet.pages.mkdocs_site import add_site
from opsheet.pages.preview import Preview, with_banner
from opsheet.pipeline import plan_site, scan_page, verify_specs
from opsheet.records.places import FOLDER as RECORDS
from opsheet.report import as_text
from opsheet.verify.job import Settings
from opsheet.verify.pool import warm_up

log = get_plugin_logger("opsheet")
FIRST, LAST = event_priority(100), event_priority(-100)


class Options(Config):  # type: ignore[no-untyped-call]
    specs = options.Type((str, list), default="specs")
    out = options.Type(str, default="operators")
    templates = options.Optional(options.Type(str))
    cases = options.Type(int, default=Settings.cases)
    seed = options.Type(int, default=Settings.seed)
    timeout = options.Type((int, float), default=Settings.timeout)
    device = options.Optional(options.Type(str))
    jobs = options.Type(int, default=Settings.jobs)


class OpsheetPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    preview: Preview | None = None
    site: Site | None = None

    def __init__(self) -> None:
        self.lock = ExitStack()
        self.findings: list[Finding] = []
        self.obstacle = self.banner = ""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        if command == "serve":
            self.preview = Preview()
            warm_up()

    def on_config(self, config: MkDocsConfig) -> None:
        out = PurePosixPath(self.config.out)
        if out.is_absolute() or ".." in out.parts or not out.parts:
            raise PluginError("opsheet: `out` is a folder inside the docs folder, such as `operators`")
        if min(self.config.cases, self.config.timeout) <= 0 or self.config.jobs < 0:
            raise PluginError("opsheet: `cases` and `timeout` must be above 0, and `jobs` at least 0")
        self.prefix = f"{out}/"
        prune_navigation(config.theme)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self.findings, self.obstacle = [], ""
        own, root = self.config, Path(config.config_file_path or "").parent
        root = root.relative_to(Path.cwd()) if root.is_relative_to(Path.cwd()) else root  # For short paths in findings.
        specs = [root / str(name) for name in ([own.specs] if isinstance(own.specs, str) else own.specs)]
        templates = root / own.templates if own.templates else None
        layout = Layout(Path(config.docs_dir, self.prefix), templates, config.use_directory_urls)
        try:
            if self.preview:
                self.preview.begin(config, [*specs, root / RECORDS, *filter(None, [templates])])
                self._render(specs, replace(layout, out=self.preview.out, preview_of=layout.out))
            else:
                self.lock.enter_context(locked(layout.out))  # Until the end: another build would empty the site folder.
                self._render(specs, layout)
        except (CannotRun, OSError) as error:
            if not self.preview:
                raise PluginError(f"opsheet: {error}") from None
            self.obstacle = f"opsheet: {error}"

    def _render(self, specs: list[Path], layout: Layout) -> None:
        own = self.config
        run = verify_specs(specs, Settings(own.cases, own.seed, own.timeout, own.device, jobs=own.jobs), reuse=True)
        if self.preview:
            self.preview.watch(library.folder for library in run.catalogue.libraries.values())
            self.preview.watch(Path(name) for outcome in run.outcomes for name in outcome.files)
        site = plan_site(run, layout, self.site if self.preview else None)
        site.write()
        self.site, self.findings = site, [*run.findings, *site.findings]

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self.site:
            add_site(self.site, self.prefix, files, config)

    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        self.nav = nav

    @LAST
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        if self.preview:
            self.preview.memos.remember(page, markdown, config, files)
        # Generated pages were scanned as they were made.
        if not isinstance(page, GeneratedPage) and page.file.abs_src_path:
            self.findings += scan_page(page.file.content_string, page.file.abs_src_path)

    def on_env(self, env: Environment, /, *, files: Files, **_: Any) -> None:
        if self.preview:
            self.banner = self._errors()
            self.preview.memos.skip_theme(env, self.nav, files)

    def _swap_content(self, context: Any, /, *, page: Page, **_: Any) -> None:
        """The search plugin, which runs between the two swaps, reads the short form."""
        if isinstance(page, GeneratedPage):
            page.content, page.searchable = page.searchable, page.content or ""

    @FIRST
    def _before_search(self, context: Any, /, **arguments: Any) -> None:
        self._swap_content(context, **arguments)

    @LAST
    def _after_search(self, context: Any, /, **arguments: Any) -> None:
        self._swap_content(context, **arguments)

    on_page_context = CombinedEvent(_before_search, _after_search)

    @FIRST
    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        memo = self.preview.memos.get(page.file.src_uri) if self.preview else None
        if memo and memo.output:
            return with_banner(memo.output, self.banner)
        output = mended(output)
        if damage := scan_page(output, page.file.abs_dest_path):
            # What the theme adds is on every page, and is told once.
            told = {finding.message for finding in self.findings}
            self.findings += [finding for finding in damage if finding.message not in told]
        elif memo:
            memo.output = output
        return with_banner(output, self.banner)

    def on_post_template(self, output: str, /, *, template_name: str, **_: Any) -> str:
        return with_banner(output, self.banner) if template_name == "404.html" else output

    @LAST
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.lock.close()
        errors = self._errors()
        if suspects := [finding for finding in self.findings if finding.severity != "error"]:
            log.info("\n%s", as_text(suspects))
        if errors and not self.preview:
            raise PluginError(f"opsheet:\n{errors}")
        if errors:
            log.error("\n%s", errors)

    def on_build_error(self, *, error: Exception) -> None:
        self.lock.close()

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        if self.preview:
            self.preview.server = server
            self.preview.watch([])

    def on_shutdown(self) -> None:
        if self.preview:
            self.preview.folder.cleanup()

    def _errors(self) -> str:
        return self.obstacle or as_text([finding for finding in self.findings if finding.severity == "error"])
