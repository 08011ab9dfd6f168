"""The rendered folder reads the same through the plugin, through stock MkDocs Material, and through Zensical."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

SPEC = yaml.safe_load((Path(__file__).parents[1] / "pages/specs/net/typed.yaml").read_text(encoding="utf-8"))
ISLANDS = "[...document.querySelectorAll('.op:not(.op-assets, .op-calculator)')].map((each) => each.innerText)"
LINKS = "[...document.querySelectorAll('.op a')].map((link) => link.href.replace(/^.*?\\/operators\\//, ''))"


@pytest.fixture(scope="module", params=["mkdocs", "zensical"])
def builder(request, project):
    folder = project / request.param
    shutil.copytree(project / "docs", folder / "docs")
    (folder / "mkdocs.yml").write_text("site_name: Stock\ntheme: {name: material, font: false}\n")
    subprocess.run(
        [sys.executable, "-m", request.param, "build", "--strict"], cwd=folder, check=True, capture_output=True
    )
    (folder / "site").rename(project / "served" / request.param)
    return request.param


@pytest.mark.parametrize("path", ["", "net/chunk/", "net/typed/", "net/aclnnSplitTensor/"])
def test_text_and_links_are_those_of_the_plugin(visit, builder, path):
    pages = [visit(path), visit(path, builder)]
    for page in pages:
        page.locator(".op-fields").wait_for()
    assert pages[1].evaluate(LINKS) == pages[0].evaluate(LINKS)
    texts = [[" ".join(text.split()) for text in page.evaluate(ISLANDS)] for page in pages]
    assert texts[1] == texts[0]


def test_typed_text_shows_as_typed(visit, builder):
    page = visit("net/typed/", builder)
    expect(page.locator(".op-summary")).to_have_text(SPEC["summary"])
    expect(page.locator("article h3")).to_contain_text(SPEC["examples"][0]["title"])
    assert (
        page.locator(".op-printed").text_content() == "```\n\n</pre><script>alert(7)</script>\n\n\n\t- [ ] {{ z }}\n```"
    )
    assert page.locator(".op-prose pre").text_content() == 'first = 1\n\nsecond = "*"'
    assert page.locator(".op-prose :is(script, img, [href^=javascript])").count() == 0
    assert visit("net/", builder).title().startswith("Net <b>layers</b> & {{ co }}")


def test_the_interactive_parts_work(visit, builder):
    page = visit("find/?from=2,3&to=3,2", builder)
    page.locator(".op-found a", has_text="permute").click()
    expect(page.locator(".op-answer")).to_contain_text("out [3, 2]")
