"""What a reader does on the pages."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DARK_PHONE = {"color_scheme": "dark", "viewport": {"width": 375, "height": 700}}


def box(page, name):
    return page.locator(f".op [name='{name}']")


def test_the_calculator_starts_from_the_first_example(visit):
    page = visit("net/chunk/")
    expect(box(page, "chunks")).to_have_value("2")
    expect(box(page, "x")).to_have_value(re.compile(r"\[\d+, 8\]"))
    expect(page.locator(".op-answer")).to_contain_text(re.compile(r"out0 \[\d+, 4\] float32.*out1"))


@pytest.mark.parametrize(
    ("path", "typed", "answer"),
    [
        ("net/chunk/", {"x": "4, 9"}, "E_CONSTRAINT C1 x.shape[dim] % chunks == 0 does not hold: 9 % 2 == 0"),
        ("net/chunk/", {"x": "（2，36893488147419103234）"}, "out1 [2, 18446744073709551617]"),
        ("net/chunk/", {"x": "torch.Size([2, 4])", "dim": "5"}, "dim is 5, and x.ndim - 1 is 2 - 1"),
        ("net/chunk/", {"x": "2x-4"}, "write x as whole numbers"),
        ("net/chunk/", {"chunks": "<b>"}, "chunks must be int, and is '<b>'"),
        ("net/chunk/", {"chunks": ""}, "chunks is required"),
        ("net/concat/", {"x": "int8[2, 3], [2, 5]"}, "out [2, 8] int8"),
        ("net/linear/", {"x": "7 5", "out_features": "3", "bias": "false"}, "Learned: weight [3, 5]"),
        ("std/permute/", {"input": "[2, 3]", "dims": "−1, 0"}, "out [3, 2]"),
        ("std/sum/", {"input": "[2, 3]", "dim": "None", "keepdim": ""}, "Variant: Everything"),
    ],
)
def test_the_calculator_answers_as_one_types(visit, path, typed, answer):
    page = visit(path)
    for name, text in typed.items():
        box(page, name).fill(text)
    expect(page.locator(".op-answer")).to_contain_text(answer)


def test_the_address_holds_the_calculators_state(visit):
    page = visit("net/chunk/")
    box(page, "x").fill("[3, 12]")
    box(page, "chunks").fill("4")
    page.reload()
    expect(page.locator(".op-answer")).to_contain_text("out3 [3, 3]")
    page.get_by_role("button", name="Reset").click()
    expect(box(page, "chunks")).to_have_value("2")
    assert "?" not in page.url


def test_filters_narrow_the_index(visit):
    page = visit("")
    shown = page.locator(".op-entry:visible a")
    box(page, "memory").select_option("view")
    expect(shown).to_have_text(["chunk", "halve", "aclnnSplitTensor", "permute", "chunk"])
    box(page, "category").select_option("splitting")
    expect(shown).to_have_text(["aclnnSplitTensor", "chunk"])
    expect(page.locator("article h3:visible")).to_have_count(2)
    expect(visit("std/?derivatives=none").locator(".op-entry:visible a")).to_have_text(["nonzero"])
    page = visit("std/?dtype=bool")
    expect(page.locator(".op-filters [role=status]")).to_contain_text("6 of 7")
    expect(page.locator(".op-entry", has_text="conv1d")).to_be_hidden()


def test_find_by_shape_lists_calls_that_lead_to_the_calculator(visit):
    page = visit("find/")
    box(page, "from").fill("2, 3, 4")
    box(page, "to").fill("4, 2, 3")
    expect(page.locator(".op-found a").first).to_have_text("permute(input=[2, 3, 4], dims=[2, 0, 1])")
    box(page, "to").fill("2, 8, 2")
    page.reload()
    page.locator(".op-found a", has_text="conv1d").click()
    expect(page.locator(".op-answer")).to_contain_text("out [2, 8, 2]")


@pytest.mark.parametrize(
    ("words", "found"), [("bank of filters", "std/conv1d/"), ("aclnnSplitTensor", "aclnnSplitTensor/")]
)
def test_search_finds_an_operator(visit, words, found):
    page = visit("")
    page.get_by_placeholder("Search").press_sequentially(words)
    expect(page.locator(".md-search-result__link").first).to_have_attribute("href", re.compile(found), timeout=20_000)


def test_variants_are_tabs_that_the_keyboard_moves_together(visit):
    page = visit("std/sum/")
    page.get_by_role("tab", name="Everything").first.press("ArrowRight")
    expect(page.locator(".op-relation:visible")).to_contain_text("remove(input.shape, dim)")
    expect(page.get_by_role("tab", name="Everything", selected=True)).to_have_count(0)


def test_code_can_be_copied(visit):
    page = visit("net/chunk/", permissions=["clipboard-read", "clipboard-write"])
    page.locator(".op-example button").first.click()
    expect(page.locator(".op-example button").first).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "a, b = chunk(2)\nconcat(b, a)"


def test_every_variant_reads_without_scripts(visit):
    page = visit("std/sum/", java_script_enabled=False)
    expect(page.locator(".op-relation:visible")).to_have_count(2)
    expect(page.locator(".op-card").first).to_have_css("display", "grid")


@pytest.mark.parametrize(
    ("path", "options"),
    [
        *((path, {"color_scheme": "light"}) for path in ("", "net/chunk/", "std/sum/", "platforms/")),
        *((path, DARK_PHONE) for path in ("find/", "net/chunk/", "net/aclnnSplitTensor/", "net/typed/", "platforms/")),
    ],
)
def test_pages_are_accessible_and_fit_the_screen(visit, path, options):
    page = visit(path, **options)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    page.wait_for_load_state("networkidle")
    found = Axe().run(page).response["violations"]
    serious = [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]
    assert serious == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
