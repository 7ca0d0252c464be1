"""NumPy's arrays."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

from attnc.runtime.libraries.base import Maker, Native
from attnc.runtime.view import MLIR_NAMES, DType, View, address_of, of_numpy


class NumPy(Native):
    address_of = staticmethod(address_of)

    def identify(self, arrays: Sequence[Any], signature: list[Any], addresses: list[int]) -> bool:
        for array in arrays:
            if type(array) is not np.ndarray:
                return False
            signature += (array.shape, array.strides, array.dtype, array.flags.writeable)
            addresses.append(address_of(array))
        return True

    def maker(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> Maker:
        return functools.partial(np.empty, shape, dtype)

    def view(self, array: Any, name: str) -> View:
        # Naming `np.ma` imports it, which takes longer than loading a kernel.
        if type(array) is not np.ndarray and isinstance(array, np.ma.MaskedArray):
            raise TypeError(f"{name} is a masked array, whose mask would be ignored")
        if array.dtype not in MLIR_NAMES:
            order = "" if array.dtype.isnative else " in this byte order"
            raise TypeError(f"{name} has the dtype {array.dtype}, which is not supported{order}")
        return of_numpy(array)

    def empty(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> tuple[Any, View]:
        array = np.empty(shape, dtype)
        return array, of_numpy(array)
