"""Tensors as safetensors can hold them. It has no complex128, so every complex tensor is pairs of real numbers."""

import torch

from opsheet.conformance.manifest import Tensor
from opsheet.verify.runner import dtype_name


class Pack(dict[str, torch.Tensor]):
    def add(self, key: str, tensor: torch.Tensor) -> Tensor:
        plain = tensor.detach().to_dense().resolve_conj().resolve_neg().clone(memory_format=torch.contiguous_format)
        self[key] = torch.view_as_real(plain) if plain.is_complex() else plain
        return Tensor(key=key, shape=list(tensor.shape), dtype=dtype_name(tensor))


def unpacked(stored: torch.Tensor, described: Tensor) -> torch.Tensor:
    """What is not such pairs is left as it is, for the comparison to report."""
    paired = stored.dtype in (torch.float16, torch.float32, torch.float64) and stored.shape[-1:] == (2,)
    return torch.view_as_complex(stored.clone()) if paired and described.dtype.startswith("complex") else stored
