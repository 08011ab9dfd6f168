"""Reference implementations of the `net` operators that torch has no direct match for."""

import torch


def chunk(x: torch.Tensor, chunks: int, *, dim: int = 1) -> tuple[torch.Tensor, ...]:
    if not (1 <= chunks <= 32 and 0 <= dim < x.ndim):
        raise ValueError(f"E_ARGUMENT: chunks={chunks}, dim={dim} for rank {x.ndim}")
    if x.shape[dim] % chunks:
        raise ValueError(f"E_RUNTIME: {chunks} does not divide extent {x.shape[dim]}")
    return torch.split(x, x.shape[dim] // chunks, dim)


def concat(*x: torch.Tensor, axis: int = 1) -> torch.Tensor:
    if len(x) < 2 or axis < 0:
        raise ValueError(f"E_ARGUMENT: {len(x)} tensors, axis={axis}")
    return torch.cat(x, axis)


def typed(x: torch.Tensor, mode: str = "a|b") -> torch.Tensor:
    return x + x


def halve(x: torch.Tensor) -> torch.Tensor:
    """Wrong on purpose for an extent of 3."""
    return x[: 2 if len(x) == 3 else len(x) // 2]
