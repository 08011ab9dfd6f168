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
