import pytest

SOURCE = """\
# qBlur

## Boards

| Board | Ready |
|---|---|
| Heron 10 | yes |

Blurs the image `x` with a window of `width` cells, as the [guide](g.md) explains.

Run it so:

```c
if (a < b) blur();
```

- `x` (qTensor*): the pixels to read, of FLOAT16. [Views](v.md) are fine.
- `width` (int): the width of the window, up to 2<sup>8</sup> on Heron 10.
- `height` (int): the height of the window, up to a limit.

## Declaration

It is declared like this, in its header.

- `int qBlur(qTensor* x, int width, int height)`

See also:

- [Sharpen](s.md)
"""
PAGE = """\
§

§§undefinedBlurs the image § with a window of § cells, as the  explains.

Run it so:

- § (qTensor*): the pixels to read, of FLOAT16. are fine.
- § (int): the width of the window, up to 2§8§ on Heron 10.
- § (int): the height of the window, up to a limit.

§

It is declared like this, in its header.

- §

See also:

-
"""
WIDTH, HEIGHT = SOURCE.splitlines(keepends=True)[17:19]


def test_its_own_source_gives_the_page_back(mend):
    mended = mend(PAGE, source=SOURCE)
    assert (mended.text, mended.unresolved) == (SOURCE, [])
    assert mended.holes[1].evidence == "line 3 of source.md"


def test_the_width_of_the_source_s_lines_does_not_matter(mend):
    wrapped = SOURCE.replace("a window of `width` cells", "a\nwindow of\n`width` cells").replace("\n", "\r\n")
    assert mend(PAGE, source="\ufeff" + wrapped).text == SOURCE


def test_a_later_run_finishes_what_an_earlier_one_left(mend):
    first = mend(PAGE, header="int qBlur(qTensor* x, int width, int height);")
    assert first.fills and first.unresolved
    assert mend(first.text, source=SOURCE).text == SOURCE


@pytest.mark.parametrize(
    ("old", "new", "kept_out"),
    [
        ("\n## Boards", "\nNow with `turbo`.\n\n## Boards", "turbo"),
        ("\n## Declaration", "\n## Migration\n\nUse the new one.\n\n## Declaration", "Migration"),
        ("yes |\n", "yes |\n| Heron 90 | yes |\n\nA new board.\n", "90"),
        ("yes |\n", "FLOAT8 |\n\nA new dtype.\n", "FLOAT8"),
        (WIDTH, WIDTH.replace("width", "depth") + WIDTH, "depth"),
        (HEIGHT, HEIGHT.replace("height", "depth"), "depth"),
        ("the image `x` with", "a mask `m` and the image `x` with", "`m`"),
        ("in its header.", "in its header. See the [news](n.md) for more.", "news"),
        ("See also:", "Or so:\n\n```c\nturbo();\n```\n\nSee also:", "turbo"),
        ("(s.md)\n", "(s.md)\n- [Turbo](t.md)\n\nThat is all.\n", "Turbo"),
    ],
)
def test_what_another_release_added_stays_out(mend, old, new, kept_out):
    mended = mend(PAGE, source=SOURCE.replace(old, new))
    assert kept_out not in mended.text
    assert "- `x` (qTensor*): the pixels to read, of FLOAT16. [Views](v.md) are fine." in mended.text


def test_another_release_gives_back_only_a_block_that_the_page_announces(mend):
    later = SOURCE.replace("explains.\n", "explains.\n\n```c\nturbo();\n```\n") + "\nThat is all.\n"
    text = mend(PAGE, source=later).text
    assert "if (a < b) blur();" in text
    assert "turbo" not in text


def test_swapped_entries_are_found_by_their_words_and_the_prototype_is_left(mend):
    later = SOURCE.replace(WIDTH + HEIGHT, HEIGHT + WIDTH).replace("width, int height", "height, int width")
    mended = mend(PAGE, source=later)
    assert "`height` (int): the height" in mended.text
    assert "`height` (int): the width" not in mended.text
    assert "- §\n" in mended.text


@pytest.mark.parametrize(
    ("sentence", "filled"),
    [("It then scans along the `dim` axis of data.", True), ("It sorts by the `key` axis labels instead.", False)],
)
def test_one_word_on_each_side_is_not_enough(mend, sentence, filled):
    rest = "\n\nAll other words of this page are the same on both sides of the comparison."
    mended = mend("It scans along the § axis of data." + rest, source=sentence + rest)
    assert mended.fills == (["dim"] if filled else [])


def test_two_readings_give_candidates(mend):
    mended = mend("It adds § and the bias together.", source="It adds `a` `b` and the bias together.")
    assert sorted(mended.unresolved[0].candidates) == ["a", "b"]


def test_another_page_is_no_source(mend):
    mended = mend(PAGE, source="# qSort\n\nSorts `values`.\n\nSee also:\n\n- [Rank](r.md)\n")
    assert mended.text == PAGE


def test_a_sibling_s_page_gives_shared_words_and_not_its_name(mend):
    shared = "\n\nCall {} once for each batch, and pass a `lane` to run it on.\n"
    page = "§\n\nBlurs noisy image pixels." + shared.format("§").replace("`lane`", "§")
    assert mend(page, source="# qSort\n\nSorts values." + shared.format("`qSortPlan`")).fills == ["lane"]


def test_a_damaged_source_fills_no_hole_with_damage(mend):
    assert mend("Pads the § now.", source="Pads the `§` now.").unresolved


def test_undefined_is_restored_only_where_something_was_lost(mend):
    page = "§\n\nSee undefined. The rest is undefined.\n\nundefined\n"
    source = "# Hi\n\nSee [this](a.md). The rest is undefined.\n\n```\nf()\n```\n"
    assert mend(page, source=source).text == source


def test_an_undamaged_page_takes_nothing_from_its_source(mend):
    page = "Each call has phases, and takes time.\n\nThe end.\n"
    assert (
        mend(page, source="Each call has [two](a.md) phases, and takes time.\n\n```\nf()\n```\n\nThe end.\n").text
        == page
    )


def test_a_built_site_is_a_source_without_its_menus(mend):
    source = (
        "<nav><a href='/'>Home</a></nav><main><h2>Use<a href='#use'>¶</a></h2><p>Pads <code>a*b</code> now.</main>Bye"
    )
    assert mend("§\n\nPads § now.", source=source, source_suffix=".html").text == "## Use\n\nPads `a*b` now."


def test_a_page_of_repeated_passages_is_aligned(mend):
    assert not mend(PAGE * 20, source=SOURCE * 20).unresolved
