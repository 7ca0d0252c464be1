"""NumPy's arrays."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

import numpy as np

from attnc.runtime.libraries.base import Maker, Native
from attnc.runtime.view import MLIR_NAMES, DType, View, address_of, of_numpy


class NumPy(Native):
    address_of = staticmethod(address_of)

    def read(self, array: Any, words: list[Any], key: list[Hashable]) -> bool:
        if type(array) is not np.ndarray or not (size := array.itemsize) or not array.flags.aligned:
            return False
        strides = [stride // size for stride in array.strides]
        words += (-1, address_of(array), 0, *array.shape, *strides)
        key += (array.dtype, len(strides))
        return True

    def maker(self, dtype: DType, device: int | None) -> Maker:
        return lambda shape, strides: np.empty(shape, dtype)

    def view(self, array: Any, name: str) -> View:
        # Naming `np.ma` imports it, which takes longer than loading a kernel.
        if type(array) is not np.ndarray and isinstance(array, np.ma.MaskedArray):
            raise TypeError(f"{name} is a masked array, whose mask would be ignored")
        if array.dtype not in MLIR_NAMES:
            order = "" if array.dtype.isnative else " in this byte order"
            raise TypeError(f"{name} has the dtype {array.dtype}, which is not supported{order}")
        return of_numpy(array)
