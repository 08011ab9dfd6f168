"""Twenty-five callables such as kernel authors write, for `benchmarks/draft.py`."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn


def swiglu(x):
    gate, up = x.chunk(2, dim=-1)
    return F.silu(gate) * up


def geglu(x: Tensor, approximate: bool = False) -> Tensor:
    d = x.shape[-1] // 2
    return F.gelu(x[..., :d], approximate="tanh" if approximate else "none") * x[..., d:]


def gated_mlp(x, w_gate, w_up, w_down):
    return (F.silu(x @ w_gate.T) * (x @ w_up.T)) @ w_down.T


def rms_norm(x, weight, eps=1e-6):
    return x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + eps) * weight


def add_layer_norm(x: Tensor, residual: Tensor, weight: Tensor, bias: Tensor | None = None):
    total = x + residual
    return F.layer_norm(total, total.shape[-1:], weight, bias), total


def rotate_half(x):
    first, second = x.chunk(2, dim=-1)
    return torch.cat([-second, first], dim=-1)


def rope(x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    even, odd = x[..., 0::2], x[..., 1::2]
    return torch.stack([even * cos - odd * sin, even * sin + odd * cos], dim=-1).flatten(-2)


def rope_table(length: int, width: int, base: float = 10000.0):
    angles = torch.outer(torch.arange(length).float(), base ** (-torch.arange(0, width, 2) / width))
    return angles.cos(), angles.sin()


def split_heads(x, num_heads):
    b, t, c = x.shape
    return x.view(b, t, num_heads, c // num_heads).transpose(1, 2)


def merge_heads(x: Tensor) -> Tensor:
    return x.transpose(1, 2).flatten(2)


def repeat_kv(kv, n_rep):
    b, h, t, d = kv.shape
    return kv[:, :, None].expand(b, h, n_rep, t, d).reshape(b, h * n_rep, t, d)


def split_qkv(qkv: Tensor, heads: int):
    b, t, _ = qkv.shape
    return qkv.reshape(b, t, 3, heads, -1).permute(2, 0, 3, 1, 4).unbind(0)


def window_partition(x, window_size):
    b, h, w, c = x.shape
    x = x.view(b, h // window_size, window_size, w // window_size, window_size, c)
    return x.permute(0, 1, 3, 2, 4, 5).reshape(-1, window_size, window_size, c)


def frames(signal: Tensor, size: int, hop: int) -> Tensor:
    return signal.unfold(-1, size, hop) * torch.hann_window(size)


def patchify(images: Tensor, patch: int = 4) -> Tensor:
    b, c, h, w = images.shape
    grid = images.reshape(b, c, h // patch, patch, w // patch, patch)
    return grid.permute(0, 2, 4, 3, 5, 1).reshape(b, -1, patch * patch * c)


def pad_to_multiple(x, multiple=8):
    return F.pad(x, (0, -x.shape[-1] % multiple))


def downsample(x):
    return x[:, :, ::2, ::2]


def attention_scores(q, k, scale=None):
    return q @ k.transpose(-1, -2) * (scale or 1 / math.sqrt(q.shape[-1]))


def masked_attention(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None = None) -> Tensor:
    scores = torch.einsum("bhtd,bhsd->bhts", q, k)
    if mask is not None:
        scores = scores.masked_fill(~mask, -1e4)
    return scores.softmax(-1) @ v


def route(logits, top_k):
    weights, experts = logits.softmax(-1).topk(top_k, dim=-1)
    return weights / weights.sum(-1, keepdim=True), experts


@torch.library.custom_op("draft_bench::block_quantize", mutates_args=())
def block_quantize(x: Tensor, block: int) -> tuple[Tensor, Tensor]:
    groups = x.unflatten(-1, (-1, block))
    scales = groups.abs().amax(-1).clamp_min(1e-6) / 127
    return (groups / scales[..., None]).round().to(torch.int8).flatten(-2), scales


@torch.library.custom_op("draft_bench::causal_conv", mutates_args=())
def causal_conv(x: Tensor, weight: Tensor) -> Tensor:
    channels, width = weight.shape
    return F.conv1d(F.pad(x, (width - 1, 0)), weight[:, None], groups=channels)


class PatchEmbed(nn.Module):
    def __init__(self, channels: int, width: int, patch: int = 4):
        super().__init__()
        self.proj = nn.Conv2d(channels, width, patch, patch)

    def forward(self, images):
        return self.proj(images).flatten(2).transpose(1, 2)


class FeedForward(nn.Module):
    def __init__(self, dim, hidden, bias=False):
        super().__init__()
        self.up, self.down = nn.Linear(dim, 2 * hidden, bias), nn.Linear(hidden, dim, bias)

    def forward(self, x):
        return self.down(swiglu(self.up(x)))


def token_log_probs(logits, labels):
    return logits.log_softmax(-1).gather(-1, labels.unsqueeze(-1)).squeeze(-1)
