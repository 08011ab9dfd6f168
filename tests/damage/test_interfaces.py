import pytest

CUT = "Q_API qStatus qCut(const qTensor *x, int64_t axis, unsigned int parts, qTensor **out);"
TYPED = [("qTensor*", "the data"), ("int64_t", "where"), ("unsigned int", "how many"), ("qTensor**", "the result")]
LIST = "".join(f"- § ({kind}): {text}.\n" for kind, text in TYPED)
NAMES = ["x", "axis", "parts", "out"]
TWO = "qStatus qFitPlan(qTensor* x, double rate, qPlan** plan); qStatus qFit(qPlan* plan, qLane lane);"


@pytest.mark.parametrize(
    ("suffix", "entry", "around"),
    [
        (".md", "- **§** (*{escaped}*) – {text}", "{}"),
        (".md", "1. § (input, const {kind}, optional): {text}\n   more on § here", "{}"),
        (".md", "* [in] § — {kind} — {text}", "{}"),
        (".md", "- {kind} §: {text}", "{}"),
        (".md", "- §\n  - Type: `{kind}`", "{}"),
        (".md", "§\n: {kind}. {text}\n", "{}"),
        (".md", "| § | in | {kind} | {text} |", "| Name | Way | Type | Use |\n|-|-|-|-|\n{}"),
        (".md", "- §（{kind}，输入）：说明。", "{}"),
        (".md", "- §：类型为{kind}，说明。", "{}"),
        (".txt", "§\t{kind}\t{text}", "{}"),
        (".txt", "@param § ({kind}) {text}", "{}"),
        (".html", "<li><p><code>§</code> (<em>{kind}</em>) &ndash; {text}", "<ul>{}</ul>"),
        (".html", "<dt>§</dt><dd><p>{kind}, {text}</p></dd>", "<dl>{}</dl>"),
        (".html", "<tr><td>{kind}<td><p>§</p><td>{text}", "<table>{}</table>"),
        (".html", "§ ({kind}): {text}<br>", "<p>{}</p>"),
    ],
)
def test_a_list_is_named_in_any_house_style(mend, suffix, entry, around):
    entries = [entry.format(kind=kind, escaped=kind.replace("*", r"\*"), text=text) for kind, text in TYPED]
    assert mend("Cuts.\n\n" + around.format("\n".join(entries)), suffix, CUT).fills == NAMES


def test_inputs_and_outputs_may_be_listed_apart(mend):
    lines = LIST.splitlines(keepends=True)
    assert mend("".join(["Inputs:\n\n", *lines[:3], "\nOutputs:\n\n", lines[3]]), header=CUT).fills == NAMES


@pytest.mark.parametrize(
    "page",
    [
        LIST.replace("int64_t", "int32_t"),
        LIST.replace("qTensor**", "qTensor*"),
        LIST.replace("- § (int64_t): where.\n", ""),
        LIST + "- § (qLane): one more.\n",
        LIST.replace("§ (int64_t)", "`dim` (int64_t)"),
        "## qPaste\n\n" + LIST,
        LIST + "\nAnother:\n\n" + LIST.replace("the data", "other data"),
    ],
    ids=["type", "pointer", "fewer", "more", "surviving name", "surviving title", "two lists for one function"],
)
def test_a_list_that_does_not_wholly_match_is_not_named(mend, page):
    assert mend(page, header=CUT).text == page


def test_position_alone_gives_only_a_candidate(mend):
    mended = mend("".join(f"- §: {text}.\n" for _, text in TYPED), header=CUT)
    assert [hole.candidates[0] for hole in mended.unresolved] == NAMES


def test_functions_with_the_same_types_give_what_they_agree_on_unless_a_title_decides(mend):
    header = CUT + CUT.replace("qCut", "qFold").replace("parts", "width")
    assert mend(LIST, header=header).fills == ["x", "axis", "out"]
    assert mend(LIST, header=header).unresolved[0].candidates[:2] == ("parts", "width")
    assert mend("## qFold\n\n" + LIST, header=header).fills == ["x", "axis", "width", "out"]


def test_entries_that_describe_each_other_s_names_are_left(mend):
    page = "- § (T*): data.\n- § (int): the width.\n- § (int): the height.\n"
    assert mend(page, header="int f(T* x, int height, int width);").fills == ["x"]


@pytest.mark.parametrize(
    ("section", "restored"),
    [
        ("Returns:\n\n§: zero if all is well.", True),
        ("§\n\n§：状态码。", True),
        ("§\n\n§: must be contiguous.", False),
        ("Returns:\n\n§: on success.", False),
        ("Errors:\n\n§: it returns this for a null pointer.", False),
        ("Returns:\n\n- §: all is well.\n- §: a null pointer.", False),
        ("Returns:\n\n§: a qStatus of zero.", False),
    ],
)
def test_a_return_type_is_told_from_a_constant_or_a_note(mend, section, restored):
    assert mend(f"Cuts.\n\n{LIST}\n{section}", header=CUT).fills == ([*NAMES, "qStatus"] if restored else NAMES)


def test_two_functions_get_their_prototypes_and_headings(mend):
    page = (
        "§\n\nCall both.\n\n- §\n- §\n\n§\n\nTakes:\n\n- § (qTensor*): a.\n- § (double): b.\n- § (qPlan**): c.\n\n"
        "§\n\nTakes:\n\n- § (qPlan*): c.\n- § (qLane): d.\n\n§\n\nNone."
    )
    mended = mend(page, header=TWO)
    assert mended.text == (
        "# qFit\n\nCall both.\n\n- `qStatus qFitPlan(qTensor* x, double rate, qPlan** plan)`\n"
        "- `qStatus qFit(qPlan* plan, qLane lane)`\n\n## qFitPlan\n\nTakes:\n\n- `x` (qTensor*): a.\n"
        "- `rate` (double): b.\n- `plan` (qPlan**): c.\n\n## qFit\n\nTakes:\n\n- `plan` (qPlan*): c.\n"
        "- `lane` (qLane): d.\n\n§\n\nNone."
    )
    assert (mended.holes[0].status, mended.holes[1].evidence[-10:]) == ("inferred", "from api.h")


def test_a_heading_straight_above_a_list_need_not_be_the_function_s(mend):
    assert mend(f"Cuts.\n\n§\n\n{LIST}", header=CUT).text.startswith("Cuts.\n\n§\n")


def test_names_in_prose_are_ranked_and_never_filled(mend):
    mended = mend(f"Cuts the data § along the § dimension. It makes § parts.\n\n{LIST}", header=CUT)
    assert [hole.candidates[0] for hole in mended.unresolved] == ["x", "axis", "parts"]


def test_a_header_and_a_source_that_disagree_settle_nothing(mend):
    source = LIST.replace("§", "`{}`").format("x", "dim", "parts", "out")
    mended = mend(LIST, header=CUT, source=source)
    assert mended.fills == ["x", "parts", "out"]
    assert set(mended.unresolved[0].candidates[:2]) == {"axis", "dim"}
