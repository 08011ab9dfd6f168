"""Reference implementations of the `net` operators that torch has no direct match for."""

import torch


def chunk(x: torch.Tensor, chunks: int, *, dim: int = 1) -> tuple[torch.Tensor, ...]:
    if not (1 <= chunks <= 32 and 0 <= dim < x.ndim):
        raise ValueError(f"E_ARGUMENT: chunks={chunks}, dim={dim} for rank {x.ndim}")
    if x.shape[dim] % chunks or x.shape[dim] == 0:
        raise ValueError(f"E_RUNTIME: extent {x.shape[dim]} does not make {chunks} equal sections")
    return torch.split(x, x.shape[dim] // chunks, dim)


def split(x: torch.Tensor, size: int, *, dim: int = 1) -> tuple[torch.Tensor, ...]:
    if not (size >= 1 and 0 <= dim < x.ndim):
        raise ValueError(f"E_ARGUMENT: size={size}, dim={dim} for rank {x.ndim}")
    if size >= x.shape[dim]:
        raise ValueError(f"E_RUNTIME: taking {size} from extent {x.shape[dim]} leaves nothing")
    return torch.split(x, [size, x.shape[dim] - size], dim)


def concat(*x: torch.Tensor, axis: int = 1) -> torch.Tensor:
    if len(x) < 2 or axis < 0:
        raise ValueError(f"E_ARGUMENT: {len(x)} tensors, axis={axis}")
    return torch.cat(x, axis)


def add(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    if a.shape != b.shape:
        raise ValueError(f"E_RUNTIME: shapes {list(a.shape)} and {list(b.shape)} differ")
    return a + b


def flatten(x: torch.Tensor) -> torch.Tensor:
    if x.ndim < 2:
        raise ValueError(f"E_SHAPE: rank {x.ndim} has nothing after the batch")
    return x.flatten(1)


def reshape(x: torch.Tensor, shape: list[int]) -> torch.Tensor:
    return x.reshape(x.shape[0], *shape)


def global_avg_pool(x: torch.Tensor) -> torch.Tensor:
    if x.ndim < 3:
        raise ValueError(f"E_SHAPE: rank {x.ndim} has no axis to average")
    return x.flatten(2).mean(2)


def softmax(x: torch.Tensor, *, dim: int = -1) -> torch.Tensor:
    if x.ndim == 0:
        raise ValueError("E_SHAPE: rank 0 has no axis of scores")
    return x.softmax(dim)


class Attention(torch.nn.Module):
    def __init__(self, width: int, heads: int, *, causal: bool = False, bias: bool = True) -> None:
        super().__init__()
        if heads < 1 or width % heads:
            raise ValueError(f"E_ARGUMENT: {heads} heads do not divide width {width}")
        self.heads, self.causal = heads, causal
        self.qkv = torch.nn.Linear(width, 3 * width, bias=bias)
        self.mix = torch.nn.Linear(width, width, bias=bias)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        batch, tokens, _ = x.shape
        q, k, v = self.qkv(x).reshape(batch, tokens, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
        scores = q @ k.mT / q.shape[-1] ** 0.5
        if self.causal:
            scores = scores + torch.full_like(scores, -torch.inf).triu(1)
        return self.mix((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
