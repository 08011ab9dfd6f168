import pytest
from hypothesis import given
from hypothesis import strategies as st

import opsheet


@pytest.fixture(scope="module")
def net(true_specs):
    return opsheet.load(true_specs / "net")


def test_the_table_of_a_program(net):
    program = "pair = concat(x, x, axis=0)\np, q = chunk(linear(pair, 6), 2, dim=0)\nconcat(p, q)"
    assert net.trace(program, x=["B", 4]).splitlines() == [
        "Network: [B, 4] -> [B, 12]  dtype=float32",
        "index  name  operation  input shapes          output shapes",
        "0      n0    concat     x0=[B, 4], x1=[B, 4]  out=[2*B, 4]",
        "1      n1    linear     x=[2*B, 4]            out=[2*B, 6]",
        "2      n2    chunk      x=[2*B, 6]            out0=[B, 6], out1=[B, 6]",
        "3      n3    concat     x0=[B, 6], x1=[B, 6]  out=[B, 12]",
        "",
        "Parameters: 30",
    ]


@pytest.mark.parametrize(
    ("program", "output"),
    [
        ("first, *rest = chunk(4)\nconcat(*rest)", "[B, 6]"),
        ("chunk(2)[1]\nlinear(x.shape[1] * B)", "[B, 8*B]"),
        ("parts = chunk(1)", "[[B, 8]]"),
    ],
)
def test_programs_unpack_index_and_compute_arguments(net, program, output):
    assert f"-> {output}  dtype" in net.trace(program, x=["B", 8])


@pytest.mark.parametrize(
    ("program", "code", "cause"),
    [
        ("chunk(3)", "E_CONSTRAINT", "8 % 3 == 0"),
        ("chunk(2, dim=0)", "E_CONSTRAINT", "cannot be shown for every value"),
        ("chunk(33)", "E_ARGUMENT", "chunks is 33"),
        ("chunk(2.0)", "E_ARGUMENT", "must be int"),
        ("chunk(2, dims=1)", "E_ARGUMENT", "did you mean `dim`"),
        ("(a,) = chunk(1)\nlinear(3)", "E_CURRENT", "no current tensor"),
        ("a, b = chunk(4)", "E_UNPACK", "4 results"),
        ("liner(3)", "E_PROGRAM", "did you mean `linear`"),
        ("x + x", "E_PROGRAM", "call an operator"),
        ("import os", "E_PROGRAM", "only calls and assignments"),
        ("linear(3)\n" * 100_000, "E_PROGRAM", "limit"),
    ],
    ids=lambda value: value[:24],
)
def test_a_program_fails_with_a_code_and_a_cause(net, program, code, cause):
    with pytest.raises(opsheet.ResolutionError) as error:
        net.trace(program, x=["B", 8])
    assert error.value.code == code
    assert cause in str(error.value)


WORDS = "chunk( concat( linear( ) ) x a , = * [ ] 2 B dim= \n .shape -1 None 'a' ** :"


@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=12).map("".join))
def test_any_text_gives_a_table_or_a_resolution_error(net, program):
    try:
        assert net.trace(program, x=["B", 8]).startswith("Network: ")
    except opsheet.ResolutionError as error:
        assert error.code.startswith("E_")
