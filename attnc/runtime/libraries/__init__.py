"""How each array library's arrays are read and made, and which stream its work is on.

No library is imported here: an array of one can only exist once the caller has imported it.
"""

from __future__ import annotations

import functools
import sys
from typing import Any

import numpy as np

from attnc.runtime.libraries.base import Guard, Library, Outline
from attnc.runtime.libraries.for_cupy import CuPy
from attnc.runtime.libraries.for_numpy import NumPy
from attnc.runtime.libraries.for_torch import Torch

__all__ = ["GENERIC", "NUMPY", "Guard", "Library", "Outline", "library_of", "library_of_type"]

NUMPY, GENERIC = NumPy(), Library()
_torch, _cupy = functools.cache(Torch), functools.cache(CuPy)


@functools.cache
def library_of_type(kind: type) -> Library | None:
    if issubclass(kind, np.ndarray):
        return NUMPY
    for module, name, library in (("torch", "Tensor", _torch), ("cupy", "ndarray", _cupy)):
        if module in sys.modules and issubclass(kind, getattr(sys.modules[module], name)):
            return library()
    return GENERIC if hasattr(kind, "__dlpack__") and hasattr(kind, "__dlpack_device__") else None


def library_of(array: Any, name: str) -> Library:
    kind: Any = type(array)
    library = library_of_type(kind)
    if library is None:
        raise TypeError(f"{name} must be a NumPy array or support DLPack, got {kind.__name__}")
    return library
