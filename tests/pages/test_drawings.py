"""Pictures of moved elements, and graphs of programs."""

import re
from itertools import combinations
from xml.etree import ElementTree

from opsheet.evidence import Call, Grid, Picture
from opsheet.pages.graph import graph_of
from opsheet.pages.picture import figure_of
from opsheet.resolve import trace_program
from opsheet.rules import parse_rule
from opsheet.spec import load_library

CALL = Call(form=0, inputs={}, arguments={}, dtypes={}, text="f()")


def cells(drawing):
    return [(group[1].text, group.get("class")) for group in ElementTree.fromstring(drawing.svg)]


def test_elements_are_coloured_by_where_they_went():
    outputs = [Grid(name="a", shape=[2], sources=[2, None]), Grid(name="b", shape=[], sources=[0])]
    given = Grid(name="x", shape=[1, 1, 3], sources=[0, 1, 2])
    figure = figure_of(Picture(call=CALL, inputs=[given], outputs=outputs, guides={"mask": [[True], [False]]}))
    assert cells(figure.inputs[0]) == [("0", "c1"), ("1", "left"), ("2", "c0")]
    assert (figure.inputs[1].shape, cells(figure.inputs[1])) == ("[2, 1]", [("T", "guide"), ("F", "guide")])
    assert list(map(cells, figure.outputs)) == [[("2", "c0"), ("·", "new")], [("0", "c1")]]


def test_only_operators_that_move_elements_have_a_picture(whole):
    assert "op-picture" in whole.source("std/gather")
    assert "op-picture" not in whole.source("std/conv1d")


def test_a_graph_has_every_shape_and_no_labels_overlap(whole):
    program = "a, b, c = chunk(3)\nd = linear(a, 5)\nconcat(d, x, c, b)"
    trace = trace_program(program, {"x": (parse_rule("[B, 6]"), "float32")}, load_library(whole.specs / "net").lookup)
    svg = str(graph_of(trace))
    labels = sorted(re.findall(r">([^<]+)</text>", svg))
    assert labels == [
        "[B, 15]",
        "[B, 5]",
        "chunk",
        "concat",
        "linear",
        *(f"out{n} [B, 2]" for n in range(3)),
        "x [B, 6]",
    ]
    boxes = [[float(rect.get(key)) for key in ("y", "x", "width")] for rect in ElementTree.fromstring(svg).iter("rect")]
    assert all(a[0] != b[0] or a[1] + a[2] <= b[1] for a, b in combinations(sorted(boxes), 2))
