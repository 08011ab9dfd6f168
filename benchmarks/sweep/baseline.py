"""The shape checks of `specs/`, as one would write them for pytest with Hypothesis. Run by `benchmarks/sweep.py`.

The strategies construct valid calls and filter next to nothing, which is Hypothesis at its fastest.
"""

import json
import math
import os
import time
from pathlib import Path

import pytest
import torch
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from torch.nn import functional

torch.set_num_threads(1)
thorough = settings(max_examples=1000, deadline=None, database=None, suppress_health_check=list(HealthCheck))
extents = st.integers(1, 8)
shapes = st.lists(extents, min_size=1, max_size=4)
batches = st.lists(extents, max_size=1)
calls = []


@pytest.fixture(autouse=True)
def timed(request):
    calls.clear()
    start = time.perf_counter()
    yield
    row = [request.node.name.removeprefix("test_"), len(calls), time.perf_counter() - start]
    with Path(os.environ["RESULTS"]).open("a") as results:
        print(json.dumps(row), file=results)


def axis(data, shape):
    return data.draw(st.integers(-len(shape), len(shape) - 1))


def replaced(shape, dim, extent):
    return [extent if index == dim % len(shape) else each for index, each in enumerate(shape)]


@thorough
@given(shapes, extents, st.data())
def test_split(shape, size, data):
    dim = axis(data, shape)
    calls.append(out := torch.split(torch.randn(shape), size, dim))
    sizes = [min(size, shape[dim] - i * size) for i in range(math.ceil(shape[dim] / size))]
    assert [list(each.shape) for each in out] == [replaced(shape, dim, each) for each in sizes]


@thorough
@given(shapes, st.lists(extents, min_size=1, max_size=5), st.data())
def test_cat(shape, sizes, data):
    dim = axis(data, shape)
    calls.append(out := torch.cat([torch.randn(replaced(shape, dim, size)) for size in sizes], dim))
    assert list(out.shape) == replaced(shape, dim, sum(sizes))


@thorough
@given(shapes, st.data())
def test_gather(shape, data):
    dim = axis(data, shape)
    picked = [data.draw(st.integers(1, most)) for most in replaced(shape, dim, 8)]
    calls.append(out := torch.gather(torch.randn(shape), dim, torch.randint(shape[dim], picked)))
    assert list(out.shape) == picked


@thorough
@given(batches, extents, st.integers(1, 5), st.none() | st.integers(1, 5), st.integers(1, 3), st.booleans(), st.data())
def test_max_pool1d(batch, channels, kernel, stride, dilation, ceil_mode, data):
    padding, span, step = data.draw(st.integers(0, kernel // 2)), dilation * (kernel - 1) + 1, stride or kernel
    length = data.draw(st.integers(max(1, span - 2 * padding), span + 8))
    room = length + 2 * padding - span
    windows = (math.ceil(room / step) if ceil_mode else room // step) + 1
    windows -= ceil_mode and (windows - 1) * step >= length + padding
    assume(windows >= 1)
    x = torch.randn(*batch, channels, length)
    calls.append(out := functional.max_pool1d(x, kernel, stride, padding, dilation, ceil_mode))
    assert list(out.shape) == [*batch, channels, windows]


@thorough
@given(batches, st.tuples(*[st.integers(1, 4)] * 6), st.integers(0, 3), st.booleans(), st.data())
def test_conv1d(batch, numbers, padding, has_bias, data):
    groups, c_in, c_out, kernel, stride, dilation = numbers
    span = dilation * (kernel - 1) + 1
    length = data.draw(st.integers(max(1, span - 2 * padding), span + 8))
    x, weight = torch.randn(*batch, groups * c_in, length), torch.randn(groups * c_out, c_in, kernel)
    bias = torch.randn(groups * c_out) if has_bias else None
    calls.append(out := functional.conv1d(x, weight, bias, stride, padding, dilation, groups))
    assert list(out.shape) == [*batch, groups * c_out, (length + 2 * padding - span) // stride + 1]
