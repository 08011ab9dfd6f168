"""Thirty more callables for `benchmarks/draft.py --fresh`, chosen after the learner was tuned on the first fifty."""

import torch
import torch.nn.functional as F
from draft_callables import bools, ints
from torch import Tensor, nn


def silu_and_mul(gate, up, limit=7.0):
    return F.silu(gate.clamp(max=limit)) * up


def apply_rotary(q, k, cos, sin):
    def turned(x):
        half = x.shape[-1] // 2
        return x * cos[None, :, None, :] + torch.cat([-x[..., half:], x[..., :half]], -1) * sin[None, :, None, :]

    return turned(q), turned(k)


def grouped_scores(q: Tensor, k: Tensor) -> Tensor:
    k = k.repeat_interleave(q.shape[1] // k.shape[1], dim=1)
    return torch.einsum("bhtd,bhsd->bhts", q, k)


def window_reverse(windows, size, height, width):
    batch = windows.shape[0] // (height * width // size // size)
    x = windows.view(batch, height // size, width // size, size, size, windows.shape[-1])
    return x.permute(0, 1, 3, 2, 4, 5).reshape(batch, height, width, -1)


def block_means(x: Tensor) -> Tensor:
    return torch.stack([block.mean(-2) for block in x.split(128, -2)[:64]], -2)


def keep_recent(cache, new, window=1024):
    return torch.cat([cache, new], dim=2)[:, :, -window:]


def space_to_depth(x, r=2):
    n, c, h, w = x.size()
    return x.view(n, c, h // r, r, w // r, r).permute(0, 3, 5, 1, 2, 4).reshape(n, c * r * r, h // r, w // r)


def pack_nibbles(codes: Tensor) -> Tensor:
    codes = codes.to(torch.uint8)
    return codes[..., ::2] | (codes[..., 1::2] << 4)


def alibi(heads: int, length: int) -> Tensor:
    steps = torch.arange(length)
    return torch.logspace(-1, -8, heads, 2)[:, None, None] * (steps[None] - steps[:, None])


def lora(x, weight, a, b, scaling=1.0):
    return F.linear(x, weight) + F.linear(F.linear(x, a), b) * scaling


def mean_pool(hidden, attention_mask):
    weights = attention_mask.unsqueeze(-1).to(hidden.dtype)
    return (hidden * weights).sum(1) / weights.sum(1).clamp_min(1)


def split_gqa(qkv, n_heads, n_kv_heads, head_dim):
    q, k, v = qkv.split([n_heads * head_dim, n_kv_heads * head_dim, n_kv_heads * head_dim], dim=-1)
    return tuple(each.unflatten(-1, (-1, head_dim)) for each in (q, k, v))


def pairwise(a, b):
    return (a[:, None, :] - b[None, :, :]).norm(dim=-1)


def gate_along(x: Tensor, dim: int = -1) -> Tensor:
    a, b = x.tensor_split(2, dim)
    return a * b.sigmoid()


def timestep_embedding(t, dim, max_period=10000):
    angles = t[:, None].float() * max_period ** (-torch.arange(dim // 2) / (dim // 2))
    return torch.cat([angles.cos(), angles.sin()], -1)


@torch.library.custom_op("draft_fresh::expert_matmul", mutates_args=())
def expert_matmul(x: Tensor, weights: Tensor, expert_ids: Tensor) -> Tensor:
    return torch.einsum("td,tkdh->tkh", x, weights[expert_ids])


class Attention(nn.Module):
    def __init__(self, dim: int, heads: int = 8):
        super().__init__()
        self.heads, self.qkv, self.out = heads, nn.Linear(dim, 3 * dim), nn.Linear(dim, dim)

    def forward(self, x, causal: bool = False):
        q, k, v = self.qkv(x).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        return self.out(F.scaled_dot_product_attention(q, k, v, is_causal=causal).transpose(1, 2).flatten(2))


class PatchMerging(nn.Module):
    def __init__(self, dim):
        super().__init__()
        self.reduction = nn.Linear(4 * dim, 2 * dim, bias=False)

    def forward(self, x):
        x = F.pad(x, (0, 0, 0, x.shape[2] % 2, 0, x.shape[1] % 2))
        return self.reduction(torch.cat([x[:, i::2, j::2] for i in (0, 1) for j in (0, 1)], -1))


OWN, FUNCTIONAL = "draft_fresh.py:", "torch.nn.functional."
CALLABLES = {
    "torch.stack": [([[37, 53], [37, 53], [37, 53]], -1), ([[301], [301]],)],
    "torch.gather": [([37, 53], 1, ints(30, 301)), ([7, 53, 5], 0, ints(2, 53, 5))],
    "torch.addmm": [([53], [37, 131], [131, 53]), ([301, 2], [301, 5], [5, 2])],
    "torch.reshape": [([37, 54], (2, 37, 27)), ([301, 6], (1806,))],
    "torch.squeeze": [([37, 1, 53], (1,)), ([37, 1, 53], (0,))],
    "torch.diff": [([37, 1031],), ([7, 53, 5], 3, 1)],
    "torch.fft.rfft": [([37, 1031],), ([7, 53, 5], 101, 1)],
    FUNCTIONAL + "max_pool2d": [([2, 3, 67, 101], 3, 2, 1), ([1, 5, 301, 37], 5)],
    FUNCTIONAL + "unfold": [([2, 3, 67, 101], 3, 1, 1, 2), ([1, 5, 301, 37], 5)],
    FUNCTIONAL + "pad": [([37, 1031], (3, 101)), ([2, 3, 67, 101], (1, 2, 3, 4))],
    FUNCTIONAL + "scaled_dot_product_attention": [([2, 3, 37, 16], [2, 3, 131, 16], [2, 3, 131, 19])],
    "torch.nn.LayerNorm": [([2, 37, 131], {"normalized_shape": 131}), ([301, 6], {"normalized_shape": 6})],
    OWN + "silu_and_mul": [([2, 37, 1031], [2, 37, 1031]), ([301, 6], [301, 6], 3.0)],
    OWN + "apply_rotary": [([2, 37, 12, 130], [2, 37, 3, 130], [37, 130], [37, 130])],
    OWN + "grouped_scores": [([2, 12, 37, 53], [2, 3, 131, 53]), ([1, 5, 301, 6], [1, 5, 1, 6])],
    OWN + "window_reverse": [([208, 7, 7, 5], 7, 56, 91), ([2, 13, 13, 37], 13, 26, 13)],
    OWN + "block_means": [([2, 1031, 5],), ([1, 20011, 3],), ([37, 53],)],
    OWN + "keep_recent": [([2, 3, 1031, 5], [2, 3, 7, 5]), ([1, 5, 37, 53], [1, 5, 1, 53], 301)],
    OWN + "space_to_depth": [([2, 3, 224, 98], 7), ([1, 5, 36, 54],)],
    OWN + "pack_nibbles": [([37, 1030],), ([2, 5, 6],)],
    OWN + "alibi": [(13, 301), (1, 37)],
    OWN + "lora": [([2, 37, 131], [53, 131], [7, 131], [53, 7]), ([301, 6], [5, 6], [1, 6], [5, 1])],
    OWN + "mean_pool": [([7, 301, 53], bools(7, 301)), ([1, 37, 5], bools(1, 37))],
    OWN + "split_gqa": [([2, 37, 666], 12, 3, 37), ([301, 15], 1, 1, 5)],
    OWN + "pairwise": [([301, 53], [37, 53]), ([1, 5], [131, 5])],
    OWN + "gate_along": [([37, 1030],), ([7, 54, 5], 1)],
    OWN + "timestep_embedding": [([37], 320), ([301], 7)],
    OWN + "expert_matmul": [([37, 53], [8, 53, 19], ints(37, 2)), ([301, 6], [1, 6, 5], ints(301, 1))],
    OWN + "Attention": [([2, 37, 104], {"dim": 104}), ([1, 301, 21], {"dim": 21, "heads": 7})],
    OWN + "PatchMerging": [([2, 57, 92, 5], {"dim": 5}), ([1, 1, 301, 37], {"dim": 37})],
}
