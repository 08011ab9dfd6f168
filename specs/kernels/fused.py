"""A fused RMS norm as a `torch.library` operator, with a backward pass of its own.

The body is built from torch calls, so it runs on any device. It is laid out as a device kernel is, and has the same
limit: a row is read in whole vectors, with no loop for a tail.
"""

import torch

LANES = 8
DTYPES = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
NAME = "opsheet_kernels::rms_norm"

torch.library.define(NAME, "(Tensor x, Tensor weight, float eps) -> Tensor")


def rms_norm(x, weight, eps=1e-6):
    return torch.ops.opsheet_kernels.rms_norm(x, weight, eps)


def _check(x, weight, eps):
    if x.dtype not in DTYPES or weight.dtype != x.dtype:
        raise TypeError(f"x and weight must share a floating dtype, and are {x.dtype} and {weight.dtype}")
    if x.ndim == 0 or weight.shape != x.shape[-1:]:
        raise ValueError(f"weight needs one item for each feature of x: {list(weight.shape)} and {list(x.shape)}")
    if x.shape[-1] % LANES:
        raise ValueError(f"the last axis must be a multiple of {LANES}, and is {x.shape[-1]}")
    if eps < 0:
        raise ValueError(f"eps must not be negative, and is {eps}")


def _widened(tensor):
    """The square of any float16 from 256 up is infinite, so sums are kept in float32 at least."""
    return tensor.to(torch.promote_types(tensor.dtype, torch.float32))


def _inverse_rms(rows, eps):
    vectors = rows.unflatten(-1, (-1, LANES))
    lanes = (vectors * vectors).sum(-2)
    return torch.rsqrt(lanes.sum(-1, keepdim=True) / rows.shape[-1] + eps)


@torch.library.impl(NAME, "default")
def _forward(x, weight, eps):
    _check(x, weight, eps)
    rows = _widened(x).contiguous()
    return (rows * _inverse_rms(rows, eps) * weight).to(x.dtype)


@torch.library.register_fake(NAME)
def _traced(x, weight, eps):
    _check(x, weight, eps)
    return x.new_empty(x.shape)


def _save(ctx, inputs, output):
    x, weight, ctx.eps = inputs
    ctx.save_for_backward(x, weight)


def _backward(ctx, grad):
    """The norm is worked out again, which costs less than keeping the normalised rows."""
    x, weight = ctx.saved_tensors
    rows, grad = _widened(x), _widened(grad)
    scale = _inverse_rms(rows, ctx.eps)
    normal, weighted = rows * scale, grad * weight
    grad_x = scale * (weighted - normal * (weighted * normal).mean(-1, keepdim=True))
    grad_weight = (grad * normal).reshape(-1, x.shape[-1]).sum(0)
    return grad_x.to(x.dtype), grad_weight.to(weight.dtype), None


torch.library.register_autograd(NAME, _backward, setup_context=_save)
