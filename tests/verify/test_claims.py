"""What the sweep measures, and the findings where a spec says otherwise."""

import pytest

UNARY = "signature: op(x)\nreference: ops.py:op\ninputs: {x: {rank: {max: 3}, enforced: false}}\n"
SAME = UNARY + "outputs: {out: {shape: x.shape}}\n"
WRONG_BACKWARD = """
class Cube(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return x**3

    @staticmethod
    def backward(ctx, grad):
        (x,) = ctx.saved_tensors
        return {}

def op(x): return Cube.apply(x)
"""


def kinds(outcome):
    return [finding.kind for finding in outcome.findings]


def test_behaviour_is_measured_whether_or_not_it_is_stated(verify_spec):
    code = """
    def op(x):
        if x.dtype == torch.bool or (x.dtype == torch.int8 and x.ndim == 2):
            raise TypeError
        return x if x.ndim == 1 else x + 1
    """
    outcome = verify_spec(SAME, code)
    form = outcome.evidence.forms[0]
    assert not outcome.findings
    assert (form.dtypes["bool"], form.dtypes["int8"], form.dtypes["complex64"]) == ("no", "partial", "works")
    assert (form.memory, form.mutated, form.derivatives) == ({"out": "sometimes"}, {"x": "never"}, {"x": 2})
    assert (form.cases, form.deterministic, form.noncontiguous, form.keywords) == (300, True, True, ["x"])


@pytest.mark.parametrize(
    ("claim", "body", "expected"),
    [
        ("deterministic: true", "x + torch.rand_like(x.float()).to(x.dtype)", ["determinism"]),
        ("deterministic: false", "x + torch.rand_like(x.float()).to(x.dtype)", []),
        ("deterministic: false", "x + 1", ["determinism"]),
        ("noncontiguous: true", "x.view(-1).view(x.shape) + 1", ["strides"]),
        ("noncontiguous: false", "x + 1", ["strides"]),
        ("derivatives: 0", "x * 2", ["derivative"]),
        ("derivatives: 0", "x.floor()", []),
        ("derivatives: 2", "x.relu() ** 3", []),
        ("derivatives: 2", "x.float().sin().to(x.dtype)", []),
        ("derivatives: 1", "x.detach() * 2", ["derivative"]),
        ("dtypes: [floating]", "torch.nn.functional.silu(x)", ["dtype"]),
        ("dtypes: [floating]", "~x", ["dtype", "dtype"]),
        ("dtypes: [bool, integer]", "~x", []),
        ("", "x.add_(1)", ["mutation"]),
        ("", "x.data.add_(1)", ["mutation"]),
        ("", "x.sum()", ["shape"]),
        ("", "x.double()", ["dtype"]),
        ("", "x.numel()", ["shape"]),
        ("laws: [{holds: out == x + 1}]", "(x * 1000 + 1000) / 1000", []),
        ("laws: [{holds: out == x + 1}]", "x + 1.001", ["law"]),
        ("laws: [{holds: out == x + 1}]", "x + 1 + (x.numel() > 64)", ["law"]),
        ("laws: [{holds: out.cuda_only() == x}]", "x + 1", ["law"]),
        ("laws: [{holds: out == x.conj(), when: x.dtype in complex}]", "x + 0", ["law"]),
    ],
)
def test_a_stated_claim_is_held_to_the_run(verify_spec, claim, body, expected):
    assert kinds(verify_spec(f"{SAME}{claim}\n", f"def op(x): return {body}")) == expected


@pytest.mark.parametrize(
    ("backward", "order"),
    [
        ("3 * x**2 * grad", 2),
        ("3 * x.detach() ** 2 * grad", 1),
        ("3.01 * x**2 * grad", 0),
        ("(3 if torch.is_grad_enabled() else 3.01) * x**2 * grad", 0),
        ("3 * x**2 * grad if not torch.is_grad_enabled() else int('no second order')", 1),
    ],
)
def test_each_order_of_derivative_is_checked(verify_spec, backward, order):
    outcome = verify_spec(SAME + "derivatives: 2\n", WRONG_BACKWARD.format(backward))
    assert outcome.evidence.forms[0].derivatives == {"x": order}
    assert kinds(outcome) == ["derivative"] * (order < 2)


def test_a_large_right_gradient_does_not_hide_a_small_wrong_one(verify_spec):
    spec = """
        signature: op(x, y)
        reference: ops.py:op
        inputs: {x: {shape: [N], enforced: false}, y: {shape: [N], enforced: false}}
        outputs: {out: {shape: [N]}}
        derivatives: 1
    """
    (finding,) = verify_spec(spec, "def op(x, y): return 1e7 * x + y + y.detach()").findings
    assert finding.message.startswith("the first derivative of `y` is wrong")


@pytest.mark.parametrize(
    ("name", "memory", "law", "expected"),
    [
        ("detach", "view", "out == input.mul_(2)", ["law"]),
        ("neg", "copy", "out == input.neg_()", []),
        ("neg_", "copy", "out == -input", ["memory", "mutation"]),
    ],
)
def test_a_law_sees_the_inputs_as_they_were_and_cannot_change_the_outputs(verify_spec, name, memory, law, expected):
    spec = f"""
        signature: op(input, /)
        reference: torch.{name}
        inputs: {{input: {{}}}}
        outputs: {{out: {{shape: input.shape, memory: {memory}}}}}
        laws: [{{holds: {law}}}]
    """
    assert sorted(kinds(verify_spec(spec))) == expected


def test_a_last_axis_that_an_argument_sets_is_tried_at_length(verify_spec):
    spec = """
        signature: op(x, width)
        reference: ops.py:op
        inputs: {x: {shape: [B, width], enforced: false}}
        arguments: {width: {type: int, min: 1, enforced: false}}
        outputs: {out: {shape: [B, width]}}
    """
    assert kinds(verify_spec(spec, "def op(x, width): return x[:, :2048] + 1")) == ["shape"]


def test_a_slope_that_rounding_hides_is_not_called_wrong(verify_spec):
    code = "def op(x): return x + (1e15 if x.ndim == 2 else 0)"
    assert kinds(verify_spec(SAME + "derivatives: 2\n", code)) == []


@pytest.mark.parametrize(
    ("factor", "known", "order", "patchy"),
    [
        ("1 / 0 if x.ndim == 2 else grad", "", 0, {"x": 1}),
        ("1 / 0 if x.ndim == 2 else grad", "x.ndim == 2", 2, {}),
        ("2 * grad", "x.ndim >= 0", 0, {}),
    ],
)
def test_a_fault_on_some_calls_is_not_taken_for_no_gradient(verify_spec, factor, known, order, patchy):
    spec = SAME + f"derivatives: 2\nknown: [{{kind: derivative, when: {known}, reason: It is.}}]\n" * bool(known)
    outcome = verify_spec(spec, WRONG_BACKWARD.format(f"3 * x**2 * ({factor})"))
    (seen,) = outcome.evidence.forms
    assert (outcome.findings, seen.derivatives, seen.patchy_derivatives) == ([], {"x": order}, patchy)


def test_no_backward_pass_runs_from_an_infinite_output(verify_spec):
    code = WRONG_BACKWARD.format("__import__('os').abort()").replace("x**3\n", "x - torch.inf\n")
    assert kinds(verify_spec(SAME, code)) == []
    assert kinds(verify_spec(SAME + "derivatives: 1\n", code)) == ["unexercised"]


def test_a_write_that_raises_no_version_is_seen_in_any_dtype(verify_spec):
    code = "def op(x):\n    if x.dtype == torch.float16:\n        x.data.mul_(2)\n    return x + 1"
    assert kinds(verify_spec(SAME, code)) == ["mutation"]


@pytest.mark.parametrize("when", ["N % 256 == 0 and M > 65", "N % 512 == 0 and M > 64"])
def test_a_variant_is_probed_just_outside_its_condition(verify_spec, when):
    spec = f"""
        signature: op(x)
        reference: ops.py:op
        inputs: {{x: {{shape: [M, N], enforced: false}}}}
        outputs: {{out: {{shape: [M, N]}}}}
        variants: [{{title: Fast, when: {when}, outputs: {{out: {{shape: [M, N / 2]}}}}}}]
    """
    code = "def op(x): return x[:, ::2] if x.shape[1] % 256 == 0 and len(x) > 64 else x"
    assert kinds(verify_spec(spec, code)) == ["shape"]


def test_a_mutation_that_is_stated_has_to_happen(verify_spec):
    spec = SAME.replace("enforced: false", "enforced: false, mutated: true")
    assert verify_spec(spec, "def op(x): return x.add_(1)").evidence.forms[0].mutated == {"x": "always"}
    assert kinds(verify_spec(spec, "def op(x): return x + 1")) == ["mutation"]


def test_a_claim_that_variants_inherit_is_reached_if_one_of_them_reaches_it(verify_spec):
    spec = """
        signature: op(input, inplace=False)
        reference: torch.nn.functional.relu
        inputs: {input: {mutated: inplace}}
        arguments: {inplace: {}}
        outputs: {out: {shape: input.shape}}
        laws: [{holds: out == input.clamp(min=0), when: not inplace}]
        variants: [{title: In place, when: inplace}]
    """
    outcome = verify_spec(spec)
    assert (kinds(outcome), [form.cases for form in outcome.evidence.forms]) == ([], [150, 150])


def test_an_extent_that_depends_on_the_data_is_tried_on_zeros(verify_spec):
    spec, code = UNARY + "outputs: {out: {shape: '[EXTENT]'}}\n", "def op(x): return x[x != 0]"
    assert kinds(verify_spec(spec.replace("EXTENT", "between(0, prod(x.shape))"), code)) == []
    assert kinds(verify_spec(spec.replace("EXTENT", "prod(x.shape)"), code)) == ["shape"]


@pytest.mark.parametrize(("rule", "expected"), [("promote(tensors)", []), ("tensors[0].dtype", ["dtype"])])
def test_the_tensors_of_one_list_get_different_dtypes(verify_spec, rule, expected):
    spec = f"""
        signature: op(tensors)
        reference: torch.stack
        inputs: {{tensors: {{list: true, dtype: any, shape: [N], enforced: false}}}}
        outputs: {{out: {{shape: [len(tensors), N], dtype: "{rule}"}}}}
    """
    assert kinds(verify_spec(spec)) == expected


def test_a_name_that_two_ports_repeat_is_broken_in_both_at_once(verify_spec):
    spec = """
        signature: op(q, k, v)
        reference: ops.py:op
        inputs: {q: {shape: [B]}, k: {shape: [B]}, v: {shape: [B]}}
        outputs: {out: {shape: [B]}}
    """
    code = """
    def op(q, k, v):
        assert q.ndim == k.ndim == 1 and k.shape == v.shape and len(k) in (1, len(q))
        return q + k
    """
    assert kinds(verify_spec(spec, code)) == ["accepts-invalid"]


def test_a_call_with_more_outputs_than_the_limit_is_not_run(verify_spec):
    spec = UNARY.replace("op(x)", "op(x, n)") + "arguments: {n: {choices: [2, 20000], enforced: false}}\n"
    assert (
        kinds(verify_spec(spec + "outputs: {out: {count: n, shape: x.shape}}\n", "def op(x, n): return [x] * n")) == []
    )


def test_a_kernel_may_return_nothing_and_take_a_list_of_choices(verify_spec):
    spec = """
        signature: op(x, tile)
        reference: ops.py:op
        inputs: {x: {mutated: true}}
        arguments: {tile: {type: ints, length: 2, choices: [16, 32]}}
        outputs: {}
    """
    code = "def op(x, tile):\n    assert len(tile) == 2 and set(tile) <= {16, 32}\n    x.add_(1)"
    assert kinds(verify_spec(spec, code)) == []
    assert kinds(verify_spec(spec, code.replace("32}", "32, 64}"))) == ["accepts-invalid"]


@pytest.mark.parametrize(("most", "expected"), [(127, []), (126, ["accepts-invalid"]), (128, ["dtype"])])
def test_a_limit_that_depends_on_the_dtype_is_probed_in_that_dtype(verify_spec, most, expected):
    spec = SAME.replace("op(x)", "op(x, k)") + "arguments: {k: {type: int}}\ndtypes: [all]\n"
    code = "def op(x, k):\n    assert x.dtype != torch.int8 or k <= 127\n    return x"
    assert kinds(verify_spec(spec + f"constraints: [{{require: x.dtype != int8 or k <= {most}}}]\n", code)) == expected


@pytest.mark.parametrize(("modulus", "expected"), [(4096, []), (8192, ["dtype"])])
def test_a_modulus_that_is_twice_the_real_one_is_found(verify_spec, modulus, expected):
    spec = SAME.replace("op(x)", "op(x, k)") + "arguments: {k: {type: int, min: 1}}\ndtypes: [all]\n"
    spec += f"constraints: [{{require: x.dtype != int8 or k % {modulus} != 0}}]\n"
    code = "def op(x, k):\n    assert k >= 1 and (x.dtype != torch.int8 or k % 4096)\n    return x"
    assert kinds(verify_spec(spec, code)) == expected


@pytest.mark.parametrize(("most", "expected"), [(9999, []), (9998, ["accepts-invalid"]), (10000, ["rejects-valid"])])
def test_a_limit_that_depends_on_a_dtype_argument_is_probed_for_each(verify_spec, most, expected):
    spec = SAME.replace("op(x)", "op(x, k, kind)") + "arguments: {k: {type: int}, kind: {type: dtype}}\n"
    code = "def op(x, k, kind):\n    assert kind != torch.int16 or k >= -9999\n    return x"
    assert kinds(verify_spec(spec + f"constraints: [{{require: kind != int16 or k >= -{most}}}]\n", code)) == expected


@pytest.mark.parametrize(("doc", "message"), [("", "the mode is up or sideways"), ("It may be `sideways`.", "no")])
def test_a_choice_that_the_list_lacks_is_found_where_the_code_names_it(verify_spec, doc, message):
    code = f"def op(x, mode):\n    {doc!r}\n    assert mode in ('up', 'sideways'), {message!r}\n    return x"
    spec = SAME.replace("op(x)", "op(x, mode)") + "arguments: {mode: {choices: [up]}}\n"
    (finding,) = verify_spec(spec, code).findings
    assert (finding.kind, finding.case["arguments"]) == ("accepts-invalid", {"mode": "sideways"})
    assert kinds(verify_spec(spec.replace("[up]", "[up, sideways]"), code)) == []


def test_a_refusal_is_recorded_beside_an_accepted_call(verify_spec):
    spec = "signature: op(x)\nreference: ops.py:op\ninputs: {x: {shape: [N]}}\noutputs: {out: {shape: [N / 2, 2]}}\n"
    code = "def op(x):\n    (n,) = x.shape\n    return x.view(n // 2, 2)"
    claims = verify_spec(spec + "constraints: [{require: N % 2 == 0}]\n", code).evidence.forms[0].claims
    assert (claims["C1"].refused.text, claims["C1"].accepted.text) == ("op(x=[1])", "op(x=[2])")
    assert (list(claims["C1"].raised), list(claims["x:axes"].raised)) == (["RuntimeError"], ["ValueError"])


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ("D % 64 == 0", []),
        ("D % 32 == 0", ["rejects-valid"]),
        ("D % 128 == 0", ["accepts-invalid"]),
        ("D < 0", ["unexercised"]),
    ],
)
def test_an_alignment_is_probed_from_both_sides(verify_spec, limit, expected):
    spec = "signature: op(x)\nreference: ops.py:op\ninputs: {x: {shape: [..., D]}}\noutputs: {out: {shape: x.shape}}\n"
    code = "def op(x):\n    assert x.shape[-1] % 64 == 0\n    return x + 1"
    assert kinds(verify_spec(spec + f"constraints: [{{require: {limit}}}]\n", code)) == expected


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        ("x, a=1, b=2", []),
        ("x, a=1, b=3", ["signature"]),
        ("x, b=1, a=2", ["signature"]),
        ("y, a=1, b=2", ["signature"]),
    ],
)
def test_names_order_and_defaults_are_confirmed_by_calling(verify_spec, stated, expected):
    spec = f"""
        signature: op({stated})
        reference: ops.py:op
        inputs: {{{stated[0]}: {{}}}}
        arguments: {{a: {{}}, b: {{}}}}
        outputs: {{out: {{shape: {stated[0]}.shape}}}}
    """
    assert kinds(verify_spec(spec, "def op(x, a=1, b=2): return x * a + b")) == expected


def test_a_default_before_another_positional_one_is_compared_alone(verify_spec):
    spec = SAME.replace("op(x)", "op(x, a=1, b=2, /)") + "arguments: {a: {}, b: {}}\n"
    outcome = verify_spec(spec, "def op(x, a=1, b=2, /): return x * a + b")
    assert (outcome.findings, outcome.evidence.forms[0].defaults) == ([], ["a", "b"])


FLAGGED = SAME.replace("op(x)", "op(x, flag=True)") + "arguments: {flag: {}}\n"


@pytest.mark.parametrize(
    ("body", "where"),
    [
        ("(x >= 0 if flag else x > 0).to(x.dtype)", "on inputs with ties"),
        ("x.detach() + (x - x.detach()) * (2 if flag else 1)", "in the gradients"),
    ],
)
def test_a_default_with_no_effect_on_random_inputs_is_still_checked(verify_spec, body, where):
    (finding,) = verify_spec(FLAGGED, f"def op(x, flag=False): return {body}").findings
    assert finding.kind == "signature"
    assert where in finding.message
    assert verify_spec(FLAGGED, f"def op(x, flag=True): return {body}").evidence.forms[0].defaults == ["flag"]


def test_a_default_that_changes_only_a_dtype_is_checked(verify_spec):
    spec = FLAGGED.replace("{shape: x.shape}", "{shape: x.shape, dtype: int32 if flag else int64}")
    code = "def op(x, flag=False): return torch.ones_like(x, dtype=torch.int32 if flag else torch.int64)"
    assert kinds(verify_spec(spec, code)) == ["signature"]


def test_a_default_that_no_call_can_show_is_not_confirmed(verify_spec):
    outcome = verify_spec(FLAGGED, "def op(x, flag=False): return x + 1")
    assert (outcome.findings, outcome.evidence.forms[0].defaults) == ([], [])


def test_code_that_reuses_its_output_buffer_is_not_blamed_for_it(write_spec, verify_spec):
    write_spec(SAME.replace("op(x)", "other(x)").replace("ops.py:op", "torch.clone"), name="other")
    code = """
        buffers = {}
        def op(x): return buffers.setdefault(x.dtype, x.new_empty(1 << 20))[: x.numel()].view(x.shape).copy_(x.detach())
    """
    outcome = verify_spec(SAME + "laws: [{holds: out == x}]\nrelated: [{operator: other, expect: agree}]\n", code)
    (seen,) = outcome.evidence.forms
    assert (outcome.findings, seen.laws, seen.deterministic) == ([], [300], True)


KNOWN = SAME + "known: [{kind: shape, when: x.ndim == 2, reason: Matrices come out transposed.}]\n"


def test_a_known_discrepancy_passes_and_keeps_its_counterexample(verify_spec):
    outcome = verify_spec(KNOWN, "def op(x): return x.T if x.ndim == 2 else x")
    assert not outcome.findings
    assert sorted(outcome.evidence.known[0].call.inputs["x"]) == [1, 2]


def test_a_short_sweep_still_reaches_a_known_discrepancy(verify_spec):
    spec = SAME + "known: [{kind: shape, when: 'x.ndim == 3 and x.shape[0] == 13', reason: Unlucky.}]\n"
    assert not verify_spec(spec, "def op(x): return x[0] if x.ndim == 3 and len(x) == 13 else x", cases=10).findings


def test_a_known_fault_in_a_rare_gradient_is_not_called_mended(verify_spec):
    spec = SAME + "derivatives: 1\nknown: [{kind: derivative, when: prod(x.shape) > 2000, reason: Unlucky.}]\n"
    code = WRONG_BACKWARD.format("grad * x**2 * (4 if x.numel() > 2000 else 3)")
    assert not verify_spec(spec, code).findings
    [stale] = verify_spec(spec, code.replace("4 if", "3 if")).findings
    assert "no longer occurs" in stale.message


def test_a_default_that_the_domain_refuses_is_checked(verify_spec):
    spec = SAME.replace("op(x)", "op(x, k=0)") + "arguments: {k: {min: 1}}\n"
    assert kinds(verify_spec(spec, "def op(x, k=1):\n    assert k >= 1\n    return x")) == ["signature"]


def test_a_known_discrepancy_hides_nothing_else_and_fails_once_mended(verify_spec):
    [other] = verify_spec(KNOWN, "def op(x): return x.mT if x.ndim >= 2 else x").findings
    assert len(other.case["inputs"]["x"]) == 3
    [stale] = verify_spec(KNOWN, "def op(x): return x").findings
    assert "no longer occurs" in stale.message


def test_a_picture_is_drawn_only_of_an_operator_that_moves_elements(verify_spec):
    picture = verify_spec(SAME, "def op(x): return x.flip(-1)").evidence.picture
    width = picture.inputs[0].shape[-1]
    assert picture.outputs[0].sources[:width] == list(reversed(range(width)))
    assert verify_spec(SAME, "def op(x): return x.sort().values").evidence.picture is None


def test_a_picture_looks_past_plain_calls_that_move_nothing(verify_spec):
    picture = verify_spec(SAME, "def op(x): return x.flip(-1) if x.ndim == 3 else x").evidence.picture
    assert len(picture.inputs[0].shape) == 3


def test_of_two_constraints_that_an_error_names_the_narrower_is_blamed(verify_spec):
    spec = SAME.replace("op(x)", "op(x, width, step)") + "arguments: {width: {type: int}, step: {type: int}}\n"
    spec += "constraints:\n- require: width + step != 1\n- require: width % 4 != 1\n"
    code = "def op(x, width, step):\n    assert width + step != 1 and width % 2 == 0, 'bad width'\n    return x"
    [finding] = verify_spec(spec, code).findings
    assert (finding.kind, spec.splitlines()[finding.place.line - 1]) == ("rejects-valid", "- require: width % 4 != 1")


def test_related_operators_are_run_side_by_side(write_spec, verify_spec):
    write_spec(SAME.replace("op(x)", "other(x)").replace(":op", ":other"), name="other")
    code = "def op(x): return x + 1\ndef other(x): return x + 1 + (x.ndim == 2)"
    related = "related: [{operator: other}, {operator: other, when: x.ndim != 2}, {operator: other, expect: agree}]\n"
    outcome = verify_spec(SAME + related, code)
    whole, part, _ = outcome.evidence.comparisons
    assert (whole.smallest.kind, whole.smallest.ours.text) == ("values", "op(x=[1, 1])")
    assert (part.differed, part.agreed > 50) == (0, True)
    assert kinds(outcome) == ["law"]


def test_a_program_passes_a_fraction_as_a_float(verify_spec):
    spec = SAME.replace("op(x)", "op(x, a, b)") + "arguments: {a: {type: float}, b: {type: floats}}\n"
    spec += "examples: [{title: Thirds, inputs: {x: [N]}, program: 'op(1 / 3, [1, 2 / 3])', output: [N]}]\n"
    code = "def op(x, a, b):\n    assert (a, b) == (1 / 3, [1, 2 / 3])\n    return x"
    assert verify_spec(spec, code, only="examples").findings == []


def test_a_forgotten_choice_is_found_though_it_refuses_an_option(verify_spec):
    spec = SAME.replace("op(x)", "op(x, mode, fill=None)") + "sample: {fill: [1.0, 2.0, 3.0]}\n"
    spec += "arguments: {mode: {choices: [flat]}, fill: {type: float}}\n"
    code = """
    def op(x, mode, fill=None):
        assert mode == "flat" or (mode == "round" and fill is None), "mode is 'flat' or 'round'"
        return x + 1
    """
    assert [kinds(verify_spec(spec, code, seed=seed, cases=60)) for seed in range(6)] == [["accepts-invalid"]] * 6


@pytest.mark.parametrize(
    ("stated", "rounding"),
    [("[2.9959, 1.0]", True), ("[2.9958, 1.0]", False), ("[29.960, 1.0]", False), ("[2.9959]", False)],
)
def test_a_last_digit_that_differs_is_a_finding_that_names_rounding(verify_spec, stated, rounding):
    spec = SAME + f"""examples: [{{title: Edge, code: 'print("[2.9960, 1.0]")', prints: '{stated}'}}]\n"""
    (finding,) = verify_spec(spec, "def op(x): return x", only="examples").findings
    assert ("only last digits" in finding.message) == rounding


@pytest.mark.parametrize(
    ("dtype", "body"),
    [
        ("float32", "(x - near).relu() + x"),
        ("float32", "(x - near).relu() / 8 + x"),
        ("float32", "(x - near).abs().sqrt()"),
        ("float64", "x + (x * 1e8).frac() / 1e8"),
        ("float64", "1 / (x * 1e-200)"),
    ],
)
def test_a_right_gradient_is_not_called_wrong_where_the_function_is_rough(verify_spec, dtype, body):
    """Vectors hold 0.5 + 1e-6, just beside the rough place, and other ranks are smooth."""
    spec = SAME.replace("enforced: false", "enforced: false, values: {min: 0.500001, max: 0.500001}")
    code = (
        f"def op(x):\n    assert x.dtype == torch.{dtype}\n    near = 0.5\n    return {body} if x.ndim == 1 else 2 * x"
    )
    assert kinds(verify_spec(spec + "derivatives: 1\n", code)) == []


def test_the_gradient_is_probed_in_every_mode(verify_spec):
    modes = [f"m{number}" for number in range(40)]
    spec = SAME.replace("op(x)", "op(x, mode)") + f"arguments: {{mode: {{choices: {modes}, enforced: false}}}}\n"
    for wrong in modes[::8]:
        code = f"def op(x, mode): return x * (x.detach() if mode == '{wrong}' else x)"
        outcome = verify_spec(spec + "derivatives: 1\n", code)
        assert kinds(outcome) == ["derivative"]


@pytest.mark.parametrize(("expect", "expected"), [("differ", []), ("agree", ["law"])])
def test_a_comparison_counts_its_example(write_spec, verify_spec, expect, expected):
    write_spec(SAME.replace("op(x)", "other(x)").replace(":op", ":other"), name="other")
    code = "def op(x): return x + 1\ndef other(x): return x + 1 + (x.shape == (37, 41))"
    outcome = verify_spec(SAME + f"related: [{{operator: other, example: {{x: [37, 41]}}, expect: {expect}}}]\n", code)
    assert (kinds(outcome), outcome.evidence.comparisons[0].differed) == (expected, 1)
