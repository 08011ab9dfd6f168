import pytest


@pytest.mark.parametrize(
    "page",
    [
        "- §Heron 10§ and §Heron 20/Heron 30§: FLOAT.",
        "Runs on §all boards§ (not §Egret§).",
        "- §苍鹭 10§、§苍鹭 20 Pro§：支持FLOAT。",
        "在§Heron 训练系列§上运行。",
        "- §训练系列产品§、§推理系列产品§：支持。",
        "- §苍鹭 10§：支持。\n\n仅§苍鹭 10§可用。",
        "<li>§Heron 10§: FLOAT</li>",
    ],
)
def test_a_pair_that_hugs_a_label_is_dropped(mend, page):
    mended = mend(page, ".html" if "<" in page else ".txt")
    assert mended.text == page.replace("§", "")
    assert [hole.status for hole in mended.holes] == ["dropped"] * page.count("§")


@pytest.mark.parametrize(
    "page",
    [
        "Adds § and § to §.",
        "A window of §x§, or §/§, §-§.",
        "The §th of the § rows.",
        "x§Two§y",
        "§§Heron§§",
        "把§沿§轴切成长度为§的窗口。",
        "- §和§：类型一致。",
        "- §大于0且小于§：报错。",
        "- §为True时§：忽略。",
        "§的batch size与§一致。",
        "§undefined§",
        "§Heron\nEgret§",
    ],
)
def test_code_spans_with_words_between_them_stay(mend, page):
    assert mend(page, ".txt").text == page


def test_a_source_overrules_the_shape(mend):
    assert mend("Use §Foo§ here today.", source="Use `a`Foo`b` here today.").text == "Use `a`Foo`b` here today."
