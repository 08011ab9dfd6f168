import pytest

from opsheet.cases import Inside, Judge, Outside, Search, shrink
from opsheet.spec import load_catalogue, load_operator

HARD = {
    "reshape": """
        signature: op(x, shape)
        inputs: {x: {}}
        arguments: {shape: {type: ints, min: -1}}
        let: {known: "prod([n for n in shape if n != -1])"}
        constraints:
          - require: sum(n == -1 for n in shape) <= 1 and known > 0
          - require: prod(x.shape) % known == 0 if -1 in shape else prod(x.shape) == known
    """,
    "permute": """
        signature: op(x, dims)
        inputs: {x: {}}
        arguments: {dims: {type: ints, length: x.ndim, min: -x.ndim, max: x.ndim - 1}}
        constraints: [{require: "distinct([d % x.ndim for d in dims])"}]
    """,
    "grouped convolution": """
        signature: op(x, w, stride, groups)
        inputs: {x: {shape: [N, C, H, W]}, w: {shape: [O, C / groups, KH, KW]}}
        arguments: {stride: {type: [int, ints], length: 2, min: 1}, groups: {type: int, min: 2}}
        constraints: [{require: O % groups == 0}, {require: KH <= H and KW <= W}]
    """,
    "layer norm": """
        signature: op(x, shape, weight=None)
        inputs: {x: {}, weight: {shape: shape}}
        arguments: {shape: {type: ints, min: 1}}
        constraints: [{require: "len(shape) >= 1 and x.shape[-len(shape):] == shape"}]
    """,
    "coupled": """
        signature: op(x, n)
        inputs: {x: {shape: [..., L]}}
        arguments: {n: {type: int, min: 10}}
        constraints: [{require: L % 97 == 13}, {require: n**2 + 7 <= L}]
    """,
    "aligned": """
        signature: op(x, heads)
        inputs: {x: {shape: [..., D]}}
        arguments: {heads: {type: int, min: 1, max: 48}}
        constraints: [{require: D % (64 * heads) == 0}, {require: prod(x.shape) <= 20000}]
    """,
}


@pytest.fixture
def search(write_spec):
    def start(text, seed=0):
        operator = load_operator(write_spec(text + "    reference: a.b\n        outputs: {out: {shape: []}}\n"))
        return Inside(Search(Judge(operator, operator.forms[0]), seed, "float32"))

    return start


@pytest.mark.parametrize("name", HARD)
def test_a_tight_domain_gets_its_count_and_each_claim_is_broken(search, name):
    inside = search(HARD[name])
    cases = inside.cases(1000)
    assert len({case.key for case in cases}) == 1000
    assert not any(inside.judge.case(case.plain, case.dtypes).broken for case in cases)
    for claim in (claim for claim in inside.judge.domain.claims if claim.enforced):
        probes = Outside(inside).probes(claim)
        assert probes, claim.text
        assert all(inside.judge.case(case.plain, case.dtypes).broken is claim for case in probes)


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_both_sides_of_far_numbers_are_reached(search, seed):
    inside = search(HARD["aligned"], seed)
    assert sum(case.plain["heads"] == 48 for case in inside.cases(1000)) >= 5
    *_, most, aligned, _ = inside.judge.domain.claims
    alone = [case for case in Outside(inside).probes(most) if len(inside.judge.domain.failures(case.scope)) == 1]
    assert any(case.plain["heads"] == 49 for case in alone)
    assert any(case.plain["x"][-1] % 32 == 0 for case in Outside(inside).probes(aligned))


def test_a_small_domain_is_found_whole(search):
    inside = search("""
        signature: op(x, k, flag=False)
        inputs: {x: {shape: [3]}}
        arguments: {k: {type: int, min: -2, max: 2}, flag: {}}
    """)
    assert (len(inside.cases(1000)), inside.exhausted) == (10, True)


def test_the_edges_are_among_the_cases(true_specs):
    for operator in load_catalogue(
        [true_specs / "torch" / f"{name}.yaml" for name in ("unsqueeze", "conv1d")]
    ).operators:
        cases = [case.plain for case in Inside(Search(Judge(operator, operator.forms[0]), 0, "float32")).cases(300)]
        if operator.name == "unsqueeze":
            assert {"input": [], "dim": -1} in cases
        else:
            assert {(case["bias"] is None, case["groups"] > 1) for case in cases} >= {(True, True), (False, False)}


def test_an_earlier_overload_takes_the_types_that_it_fits_and_no_others(write_spec):
    spec = """
        signature: op(x, k)
        reference: a.b
        inputs: {x: {}}
        outputs: {out: {shape: []}}
        variants:
          - {title: Whole, signature: "op(x, n)", arguments: {n: {type: int}}}
          - {title: Any, arguments: {k: {type: [int, float]}}}
    """
    operator = load_operator(write_spec(spec))
    cases = Inside(Search(Judge(operator, operator.forms[1]), 0, "float32")).cases(200)
    assert [type(case.plain["k"]) for case in cases] == [float] * 200


def test_a_huge_padding_makes_a_case_large_though_its_tensors_are_small(search):
    judge = search("""
        signature: op(x, padding)
        inputs: {x: {shape: [H, W, D]}}
        arguments: {padding: {type: [int, ints], length: 3, min: 0}}
    """).judge
    small, huge = (judge.case({"x": [2, 2, 2], "padding": n}, judge.dtypes("float32")).size for n in (3, 600))
    assert small < 100 < 1_000_000 < huge


FAR = """
        signature: op(x, index, flag)
        inputs: {x: {empty: true}, index: {empty: true}}
        arguments: {flag: {type: bool}}
        constraints: [{require: 0 in index.shape or index.ndim == x.ndim}]
        laws: [{holds: out == 0, when: flag and x.ndim == 0 and index.ndim > 1}]
    """


def seeds_that_meet(search, text):
    insides = [search(text, seed) for seed in range(20)]
    rule = insides[0].judge.form.spec.laws[0].when
    return sum(any(rule(case.scope) for case in inside.cases(100)) for inside in insides)


def test_a_condition_far_from_the_usual_calls_is_mostly_met(search):
    assert seeds_that_meet(search, FAR) >= 16


def test_the_condition_of_a_known_finding_is_always_met(search):
    known = "known: [{kind: shape, when: flag and x.ndim == 0 and index.ndim > 1, reason: It is rare.}]"
    assert seeds_that_meet(search, f"{FAR}    {known}\n    ") == 20


def test_the_seed_alone_decides_the_cases(search):
    keys = [[case.key for case in search(HARD["reshape"], seed).cases(100)] for seed in (1, 1, 2)]
    assert keys[0] == keys[1] != keys[2]


def test_shrinking_keeps_tied_numbers_together(search):
    inside = search(HARD["grouped convolution"])
    large = next(case for case in reversed(inside.cases(200)) if case.plain["w"][2] > 1)
    small = shrink(inside.judge, large, lambda case: case.plain["w"][2] > 1)
    assert small.plain | {"stride": 1} == {"x": [1, 2, 2, 1], "w": [2, 1, 2, 1], "stride": 1, "groups": 2}
