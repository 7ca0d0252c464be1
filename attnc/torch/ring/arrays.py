"""A process group carries torch tensors, so any other library's array goes through one."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from attnc.runtime.libraries import GENERIC, NUMPY, library_of
from attnc.torch.tensors import as_tensors


def tensor_of(array: Any, name: str) -> Tensor:
    return as_tensors({name: array})[0]


def like(array: Any, result: Tensor) -> Any:
    """`result` as the same kind of array."""
    if isinstance(array, Tensor):
        return result
    view = library_of(result, "the result").view(result, "an array")
    if result.is_cuda:
        torch.cuda.current_stream(result.device).synchronize()
    return view.as_numpy() if library_of(array, "") is NUMPY else GENERIC.finish(view, array)
