"""NumPy's arrays."""

from __future__ import annotations

from typing import Any

import numpy as np

from attnc.runtime import dlpack
from attnc.runtime.libraries.base import Maker, Native
from attnc.runtime.view import MLIR_NAMES, DType, View, address_of, of_numpy


class NumPy(Native):
    address_of = staticmethod(address_of)

    def reader(self, kind: type) -> tuple[int, Any] | None:
        return (0, dlpack.CODES) if kind is np.ndarray else None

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
