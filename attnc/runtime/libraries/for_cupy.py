"""CuPy's arrays and streams."""

from __future__ import annotations

import operator
import sys
from typing import Any

from attnc.runtime.libraries.base import Maker, Native
from attnc.runtime.view import MLIR_NAMES, DType, Shape, View


class CuPy(Native):
    address_of = operator.attrgetter("data.ptr")

    def __init__(self) -> None:
        self.cupy: Any = sys.modules["cupy"]

    def stream(self, device: int) -> int:
        return int(self.cupy.cuda.get_current_stream(device).ptr)

    def view(self, array: Any, name: str) -> View:
        if array.dtype not in MLIR_NAMES:
            raise TypeError(f"{name} has the dtype {array.dtype}, which is not supported")
        if any(stride % array.itemsize for stride in array.strides):
            raise ValueError(f"{name} must have strides of whole elements on the GPU")
        strides = tuple([stride // array.itemsize for stride in array.strides])
        return View(array.data.ptr, array.shape, strides, array.dtype, array.device.id, True, array)

    def maker(self, dtype: DType, device: int | None) -> Maker:
        def make(shape: Shape, strides: Shape) -> Any:
            with self.cupy.cuda.Device(device):
                return self.cupy.empty(shape, dtype)

        return make
