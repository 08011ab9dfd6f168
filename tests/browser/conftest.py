"""One built site, served under a sub-path, and one Chromium for all the browser tests."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config

ROOT = Path(__file__).parents[2]
SPECS = ROOT / "tests/pages/specs"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import Error, sync_playwright

    with sync_playwright() as playwright:
        try:
            started = playwright.chromium.launch(
                executable_path=shutil.which("chromium") or shutil.which("google-chrome")
            )
        except Error:
            reason = "Chromium is not installed: install your system's, or run `playwright install chromium`"
            (pytest.fail if os.environ.get("OPSHEET_REQUIRE_BROWSER") == "1" else pytest.skip)(reason)
        yield started
        started.close()


@pytest.fixture(scope="session")
def project(browser, tmp_path_factory):
    """The test specs, built with the settings of this project's own site."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "docs").mkdir()
    (folder / "docs/index.md").write_text("# Home\n")
    settings = yaml.safe_load((ROOT / "mkdocs.yml").read_text(encoding="utf-8"))
    settings = {key: settings[key] for key in ("site_name", "strict", "theme", "markdown_extensions", "plugins")}
    settings["plugins"][-1] = {"opsheet": {"specs": str(SPECS), "cases": 100, "jobs": 1}}
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(settings))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPSHEET_CACHE", str(folder / "cache"))
        build(load_config(str(folder / "mkdocs.yml"), site_dir=str(folder / "served/plugin")))
    return folder


@pytest.fixture(scope="session")
def address(project):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=project / "served"))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/"
    server.shutdown()


@pytest.fixture
def visit(browser, address):
    """Opens a page of the site. The test fails on any console error, dialog, or request that leaves the site."""
    contexts, trouble = [], []

    def refuse(route):
        trouble.append(f"a request to {route.request.url}")
        route.abort()

    def open_page(path, site="plugin", **options):
        contexts.append(browser.new_context(**options))
        contexts[-1].route(lambda url: not url.startswith(f"{address}{site}/"), refuse)
        page = contexts[-1].new_page()
        page.on(
            "console", lambda message: message.type == "error" and trouble.append(f"{message.text} {message.location}")
        )
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.goto(f"{address}{site}/operators/{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not trouble
