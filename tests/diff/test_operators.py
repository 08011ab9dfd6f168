import pytest

ONE_SIZE = """\
  - title: One size
    arguments: {sizes: {type: int, min: 1}}
    outputs: {out: {count: ceil(L / sizes), shape: "[min(sizes, L - i * sizes)]"}}
"""
LAST_RULE = '"[sizes[i]]"}}\n'
ALIGNED = "  - {require: C % 8 == 0, code: E_ALIGN}\n"


def added(rule):
    return "constraints:\n", f"constraints:\n  - require: {rule}\n"


REWORDINGS = {
    "words": ("chunk", "{min: 1}}", "{min: 1}, description: New words.}"),
    "let renamed": ("pool", "span", "room"),
    "let put in place": ("pool", "let:\n  span: L - size + 1\n", "", "span", "(L - size + 1)"),
    "pattern renamed": ("take", "V", "rows", "D", "width"),
    "pattern as a rank": ("split", "{shape: [L]}", "{rank: 1}\nlet: {L: 'x.shape[0]'}"),
    "constraints reordered": ("pool", ALIGNED, "", "4096\n", "4096\n" + ALIGNED),
    "ceil spelt out": ("pool", "ceil(span / stride)", "(span + stride - 1) // stride"),
    "bound as a constraint": ("chunk", ", max: 32", "", *added("chunks < 33")),
    "choices as a constraint": ("pool", "{choices: [floor, ceil]}", "{type: str}", *added("mode in ['ceil', 'floor']")),
    "constraint that follows": ("chunk", *added("chunks <= x.shape[dim]")),
    "dtypes spelt out": ("chunk", "floating, int64", "long, half, bfloat16, float32, double"),
    "variants reordered": ("split", ONE_SIZE, "", LAST_RULE, LAST_RULE + ONE_SIZE, "One size", "Equal parts"),
    "special case": (
        "chunk",
        "dtypes:",
        "variants: [{title: All, when: chunks == 1, outputs: {out: {count: 1}}}]\ndtypes:",
    ),
    "default spelt out": ("take", "pad=1", "pad=(1, 1)"),
    "keywords reordered": ("pool", "mode='floor', scale=1.0", "scale=1, mode='floor'"),
    "C name": ("take", "int64_t pad", "int64_t padding"),
}


@pytest.mark.parametrize("edit", REWORDINGS.values(), ids=REWORDINGS)
def test_a_rewording_is_no_change(changes, text, edit):
    assert changes(text(edit[0]), text(*edit)) == []


BREAKING = [
    (("chunk", "max: 32", "max: 16"), "`chunks=17` was accepted and is now refused", "chunk(x=[17], chunks=17)"),
    (("pool", "4096", "4000"), "`C <= 4000`", "pool(x=[1, 4008, 1], size=1)"),
    (("pool", "% 8", "% 16"), "`C % 16 == 0`", "pool(x=[1, 8, 1], size=1)"),
    (("chunk", *added("prod(x.shape) < 2**31")), "now refused", "chunk(x=[2147483648], chunks=1)"),
    (("pool", *added("3 * L <= 100000")), "now refused", "pool(x=[1, 8, 33334], size=1)"),
    (("pool", "int, min: 1}", "int, min: 1, max: 65535, enforced: false}"), "`stride=65536`", None),
    (("pool", *added("not (size == 7 and stride == 5 and N == 3)")), "refused", "pool(x=[3, 8, 7], size=7, stride=5)"),
    (("pool", *added("not (size == 9 and stride == 6 and N == 4)")), "refused", "pool(x=[4, 8, 9], size=9, stride=6)"),
    (("pool", *added("x.dtype != bfloat16 or L <= 512")), "refused", "pool(x=bfloat16[1, 8, 513], size=1)"),
    (("pool", "ceil(span / stride)", "span / stride"), "a rule for the results now fails: `the extent 1/2", None),
    (("pool", *added("scale > 0")), "refused", "pool(x=[1, 8, 1], size=1, scale=0.0)"),
    (("pool", "[floor, ceil]", "[floor]"), "`mode='ceil'`", "pool(x=[1, 8, 1], size=1, mode='ceil')"),
    (("chunk", "{min: 1}}", "{min: 1, max: 8}}"), "ndim <= 8", f"chunk(x={[1] * 9}, chunks=1)"),
    (("take", "parameters:", "constraints: [{require: len(tables) <= 64}]\nparameters:"), "len(tables)", None),
    (("pool", "ceil(span / stride)", "(span - 1) // stride + 1 + (L > 9000)"), "`[1, 8, 9001]` and now", None),
    (("pool", "[N, C], dtype: int64", "[N, C], dtype: int32"), "`where` was int64 and is now int32", None),
    (("chunk", "count: chunks", "count: min(chunks, 30)"), "outputs was 31 and is now 30", "chunk(x=[31], chunks=31)"),
    (("split", "ints, min: 0", "ints, min: 0, max: 40"), "was accepted", "split(x=[41], sizes=[41])"),
    (("split", ONE_SIZE, ""), "`sizes` must be ints", "split(x=[1], sizes=1)"),
    (("chunk", "floating,", "float32, float64,"), "float16, bfloat16 were accepted", "chunk(x=float16[1], chunks=1)"),
    (("take", "[int32, int64]", "[int64]"), "int32 was accepted for `index`", "take(tables=[[1, 1]], index=int32[1])"),
    (("take", "max: V - 1", "max: V - 2"), "the elements of `index`", None),
    (("take", "gain: {shape: [D]}", "gain: {shape: [V]}"), "the learned `gain`", None),
    (("pool", "stride=1", "stride=2"), "default of `stride` was `1` and is now `2`", "pool(x=[1, 8, 2], size=1)"),
    (("pool", "scale=1.0", "scale=0.5"), "default of `scale`", "pool(x=[1, 8, 1], size=1)"),
    (("chunk", "dim=0", "dim"), "is now required", "chunk(x=[1], chunks=1)"),
    (("chunk", "(x, chunks, dim=0)", "(x, chunks, *, dim=0)"), "now keyword-only", None),
    (("pool", "stride", "step"), "`stride` is now named `step`", "pool(x=[1, 8, 1], size=1, stride=2)"),
    (("pool", "x, size,", "size, x,"), "the order was `x, size, stride`", "pool([1, 8, 1], 1)"),
    (("pool", ", scale=1.0", "", "  scale: {type: float, min: 0}\n", ""), "`scale` is gone", None),
    (("pool", "*,", "*, fill,", "  mode:", "  fill: {type: int}\n  mode:"), "new required parameter `fill`", None),
    (("chunk", "view", "copy"), "was a view and is now a copy", None),
    (("chunk", "{min: 1}}", "{min: 1}, mutated: chunks == 9}"), "now changes `x`", "chunk(x=[9], chunks=9)"),
    (("chunk", "derivatives: 2", "derivatives: 1"), "`derivatives` was `2` and is now `1`", ""),
    (("take", "float16, float32", "float32"), "`Chip` no longer has float16", ""),
    (("take", "int64_t", "int32_t"), "int32_t pad", ""),
]
COMPATIBLE = [
    (("chunk", "max: 32", "max: 100000"), "`chunks=33` was refused and is now accepted", "chunk(x=[33], chunks=33)"),
    (("pool", "4096", "8192"), "required `C <= 4096`", "pool(x=[1, 4104, 1], size=1)"),
    (("chunk", "min: 0,", "min: -x.ndim,"), "`dim=-1`", "chunk(x=[1], chunks=1, dim=-1)"),
    (("chunk", "int64]", "int64, bool]"), "bool was refused and is now accepted", "chunk(x=bool[1], chunks=1)"),
    (("take", "[N], dtype", "[N], empty: true, dtype"), "`index=[0]`", None),
    (("pool", "1.0)", "1.0, fast=False)", "  mode:", "  fast: {}\n  mode:"), "new optional parameter `fast`", None),
    (("pool", "size, stride=1", "size=1, stride=1"), "now defaults to `1`", "pool(x=[1, 8, 1])"),
    (("pool", "*, mode='floor',", "mode='floor', *,"), "`mode` was keyword-only", "pool([1, 8, 1], 1, 1, 'ceil')"),
    (("pool", "where:", "indices:"), "the output `where` is now named `indices`", None),
]


@pytest.mark.parametrize(
    ("breaking", "edit", "words", "call"),
    [(True, *row) for row in BREAKING] + [(False, *row) for row in COMPATIBLE],
    ids=lambda value: value[-1][-30:] if isinstance(value, tuple) else "",
)
def test_one_edit_is_one_change_with_its_smallest_call(changes, text, breaking, edit, words, call):
    (change,) = changes(text(edit[0]), text(*edit))
    assert change.breaking is breaking
    assert words in change.message
    assert change.call == call or (call is None and change.call)


def test_an_equal_default_of_another_type_counts_where_a_result_shows_it(changes, text):
    by_scale = ("dtype: int64", "dtype: promote(scale)")
    (change,) = changes(text("pool", *by_scale), text("pool", *by_scale, "scale=1.0", "scale=1"))
    assert (change.topic, change.breaking) == ("default", True)


def test_a_rule_that_only_a_list_of_mixed_dtypes_shows(changes, text):
    mixed = text("take", "list: true", "list: true, dtype: any", 'D]"}', """D]", dtype: 'promote(tables)'}""")
    (change,) = changes(mixed, mixed.replace("promote(tables)", "tables[0].dtype"))
    assert (change.topic, change.case["inputs"]["tables"]) == ("dtype", [[1, 1], [1, 1]])


def test_a_new_parameter_in_the_middle_moves_the_others(changes, text):
    found = changes(text("chunk"), text("chunk", "dim=0", "even=True, dim=0", "  dim:", "  even: {}\n  dim:"))
    assert [(each.breaking, each.message.split()[1]) for each in found] == [(True, "order"), (False, "is")]


def test_a_rename_and_a_lost_dtype_hide_no_other_change(changes, text):
    new = text("chunk", "chunks", "parts", "floating", "float16", "max: 32", "max: 31")
    found = {change.topic: change for change in changes(text("chunk"), new)}
    assert sorted(found) == ["domain", "dtype", "signature"]
    assert found["domain"].case["arguments"] == {"chunks": 32, "dim": 0}


def test_an_overload_that_came_or_went(changes, text):
    flat = "  - {title: Whole, signature: split(x), outputs: {out: {shape: [L]}}}\n"
    more = text("split", LAST_RULE, LAST_RULE + flat)
    for old, new, breaking in ((text("split"), more, False), (more, text("split"), True)):
        assert [(each.breaking, each.call) for each in changes(old, new)] == [(breaking, "split(x=[1])")]


def test_a_variadic_overload_is_not_the_list_of_the_same_name(changes, text):
    spread = "  - title: Loose\n    signature: split(x, *sizes)\n"
    spread += "    arguments: {sizes: {min: 0}}\n    outputs: {out: {shape: [L]}}\n"
    more = text("split", ONE_SIZE, "", LAST_RULE, LAST_RULE + spread)
    (change,) = changes(more, more.replace("{min: 0}", "{min: 0, max: 99}"))
    assert (change.breaking, change.case["arguments"]) == (True, {"sizes": [100]})


def test_the_place_is_the_claim_in_the_new_spec(changes, text):
    (change,) = changes(text("chunk"), text("chunk", "max: 32", "max: 16"))
    assert (change.place.path.endswith("new.yaml"), *change.place[1:3]) == (True, 10, 36)
