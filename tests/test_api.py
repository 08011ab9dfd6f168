import subprocess
import sys

import pytest
import torch

import opsheet


@pytest.fixture(scope="module")
def library(true_specs):
    return opsheet.load(true_specs / "torch")


def test_the_public_names():
    assert opsheet.__all__ == ["CannotRun", "Library", "Operator", "ResolutionError", "TensorType", "load"]
    assert all(getattr(opsheet, name) for name in opsheet.__all__)


def test_infer_takes_shapes_symbols_and_tensors(library, true_specs):
    assert library["conv1d"].infer(input=[2, 4, 9], weight=[8, 4, 3], stride=2)["out"].shape == [2, 8, 4]
    assert str(library["stack"].infer(tensors=[["B", 3], ("B", 3)], dim=-1)["out"].shape) == "[B, 3, 2]"
    found = library["topk"].infer(input=torch.zeros(2, 5, dtype=torch.float16), k=3)
    assert [(name, each.dtype) for name, each in found.items()] == [("values", "float16"), ("indices", "int64")]
    blocks = opsheet.load(true_specs / "aclnn")["aclnnSplitTensor"].infer(self=[7], splitSections=4, dim=0)
    assert {name: each.shape for name, each in blocks.items()} == {"out0": [4], "out1": [3]}


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ({"input": [9], "stride": 0}, "E_SHAPE"),
        ({"input": [2, 5, 9], "stride": 0}, "E_ARGUMENT"),
        ({"input": [2, 5, 1]}, "E_SHAPE"),
        ({"input": [2, 4, 1]}, "E_CONSTRAINT"),
        ({"input": {"shape": [2, 4, 9], "dtype": "float64"}, "bias": torch.zeros(8)}, "E_DTYPE"),
        ({"input": [2, 4, -9]}, "E_SHAPE"),
        ({}, "E_ARGUMENT"),
    ],
)
def test_the_first_claim_that_fails_gives_the_code(library, call, code):
    with pytest.raises(opsheet.ResolutionError) as error:
        library["conv1d"].infer(weight=[8, 4, 3], **call)
    assert error.value.code == code


def test_the_first_variant_that_fits_applies(write_spec):
    path = write_spec("""
        signature: op(x, size)
        reference: torch.split
        inputs: {x: {shape: [N]}}
        arguments: {size: {type: [int, ints], length: 2, min: 1}}
        outputs: {out: {shape: size}}
        variants:
          - {title: Long, when: N > 9, constraints: [{require: N % 2 == 0, code: E_ODD}], outputs: {out: {shape: [N]}}}
          - {title: Named, arguments: {size: {type: str, length: null}}, outputs: {out: {shape: []}}}
    """)
    infer = opsheet.load(path.parent)["op"].infer
    calls = [([10], 3), ([4], "all"), ([4], 3), ([4], (1, 2))]
    assert [infer(x=x, size=size)["out"].shape for x, size in calls] == [[10], [], [3, 3], [1, 2]]
    with pytest.raises(opsheet.ResolutionError, match="E_ODD"):
        infer(x=[11], size=3)


def test_a_top_level_that_variants_only_spell_out_takes_no_call(write_spec):
    path = write_spec("""
        signature: op(x, mode, scale=None)
        reference: a.b
        inputs: {x: {}}
        arguments: {mode: {type: str}, scale: {type: float}}
        outputs: {out: {shape: x.shape}}
        variants: [{title: Only this, arguments: {mode: {choices: [this]}}}]
    """)
    with pytest.raises(opsheet.ResolutionError, match="E_ARGUMENT"):
        opsheet.load(path.parent)["op"].infer(x=[1], mode="that")


def test_a_bad_library_or_name_says_why(library, write_spec):
    with pytest.raises(KeyError, match="did you mean `conv1d`"):
        library["conv1"]
    with pytest.raises(opsheet.CannotRun, match=r"op\.yaml:1:1: invalid-spec"):
        opsheet.load(write_spec("signature: op()\n").parent)


def test_inferring_imports_no_torch(true_specs):
    code = "import sys, opsheet; opsheet.load(sys.argv[1])['silu'].infer(input=[2]); print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code, true_specs / "torch"], text=True) == "False\n"


def test_an_index_into_an_empty_axis_is_refused(write_spec):
    spec = """
        signature: op(x, index)
        reference: torch.take
        inputs:
          x: {shape: [N], empty: true}
          index: {shape: [K], empty: true, dtype: int64, values: {min: 0, max: N - 1}}
        outputs: {out: {shape: [K]}}
    """
    op = opsheet.load(write_spec(spec).parent)["op"]
    assert [op.infer(x=[n], index=[k])["out"].shape for n, k in [(0, 0), (1, 2), ("B", 2)]] == [[0], [2], [2]]
    with pytest.raises(opsheet.ResolutionError, match="`index` has elements, and no number lies within"):
        op.infer(x=[0], index=[2])
