"""CuPy's arrays and streams."""

from __future__ import annotations

import operator
import sys
from collections.abc import Sequence
from typing import Any

from attnc.runtime.libraries.base import SIGNIFICANT_ALIGNMENT, Native
from attnc.runtime.view import DType, View, contiguous_strides


class CuPy(Native):
    def __init__(self) -> None:
        self.cupy: Any = sys.modules["cupy"]
        self.address_of = operator.attrgetter("data.ptr")

    def stream(self, device: int) -> int:
        return int(self.cupy.cuda.get_current_stream(device).ptr)

    def identify(self, arrays: Sequence[Any], signature: list[Any], addresses: list[int]) -> bool:
        for x in arrays:
            if type(x) is not self.cupy.ndarray:
                return False
            addresses.append(address := x.data.ptr)
            signature += (
                x.shape,
                x.strides,
                x.dtype,
                x.device.id,
                address % SIGNIFICANT_ALIGNMENT,
            )
        return True

    def view(self, array: Any, name: str) -> View:
        with array.device:
            return super().view(array, name)

    def empty(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> tuple[Any, View]:
        with self.cupy.cuda.Device(device):
            array = self.cupy.empty(shape, dtype)
        return array, View(
            array.data.ptr, shape, contiguous_strides(shape), dtype, device, True, array
        )
