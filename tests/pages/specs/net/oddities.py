"""References for the specs that only the tests of pages need."""

import torch


def typed(x: torch.Tensor, mode: str = "a|b") -> torch.Tensor:
    return x + x


def halve(x: torch.Tensor) -> torch.Tensor:
    """Wrong on purpose for an extent of 3."""
    return x[: 2 if len(x) == 3 else len(x) // 2]
