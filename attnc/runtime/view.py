"""An array of any library as a pointer with a shape and strides."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

DType = np.dtype[Any]
Shape = tuple[int, ...]

BFLOAT16 = np.dtype(ml_dtypes.bfloat16)
# By MLIR's names. Its signless integers are read as signed.
DTYPES: dict[str, DType] = {
    "i1": np.dtype(bool),
    "bf16": BFLOAT16,
    "f8E4M3FN": np.dtype(ml_dtypes.float8_e4m3fn),
    "f8E5M2": np.dtype(ml_dtypes.float8_e5m2),
    **{f"f{bits}": np.dtype(f"float{bits}") for bits in (16, 32, 64)},
    **{f"i{bits}": np.dtype(f"int{bits}") for bits in (8, 16, 32, 64)},
    **{f"ui{bits}": np.dtype(f"uint{bits}") for bits in (8, 16, 32, 64)},
}
MLIR_NAMES = {dtype: name for name, dtype in DTYPES.items()}
_OBJECT_BYTES, _word_at = object.__basicsize__, ctypes.c_size_t.from_address


class View(NamedTuple):
    address: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]  # In elements.
    dtype: DType
    device: int | None  # The number of a GPU, or None for host memory.
    writable: bool
    owner: object  # Keeps the memory alive.

    @property
    def descriptor(self) -> tuple[int, ...]:
        """As an `rt.Descriptor`."""
        return -1, self.address, 0, *self.shape, *self.strides

    @property
    def place(self) -> str:
        return "the host" if self.device is None else f"GPU {self.device}"

    @property
    def size_bytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize

    @property
    def span(self) -> tuple[int, int]:
        """The address of its first byte, and the end of its last."""
        size = self.dtype.itemsize
        ends = [(n - 1) * step * size for n, step in zip(self.shape, self.strides, strict=True)]
        low, high = sum(x for x in ends if x < 0), size + sum(x for x in ends if x > 0)
        return self.address + low, self.address + high

    def as_numpy(self) -> np.ndarray:
        """The same memory. For a GPU's, only the address arithmetic of the result may be used."""
        if 0 in self.shape:
            return np.empty(self.shape, self.dtype)
        interface = {
            "version": 3,
            "data": (self.address, not self.writable),
            "shape": self.shape,
            "strides": tuple(stride * self.dtype.itemsize for stride in self.strides),
            "typestr": f"=u{self.dtype.itemsize}",
        }
        return np.asarray(_Interface(interface, self.owner)).view(self.dtype)


class _Interface:
    def __init__(self, interface: dict[str, Any], owner: object) -> None:
        self.__array_interface__, self.owner = interface, owner


def contiguous_strides(shape: Sequence[int]) -> tuple[int, ...]:
    return tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


def strides_in_order(shape: Sequence[Any], order: Sequence[int]) -> tuple[Any, ...]:
    """Those that leave no gap, where `order` lists the axes from the slowest in memory."""
    strides, step = [0] * len(shape), 1
    for axis in reversed(order):
        strides[axis], step = step, step * shape[axis]
    return tuple(strides)


def address_of(array: np.ndarray) -> int:
    """An array's first field in NumPy's C interface. `array.ctypes` takes ten times as long."""
    return _word_at(id(array) + _OBJECT_BYTES).value


def of_numpy(array: np.ndarray) -> View:
    size, writable = array.itemsize, array.flags.writeable
    if any(stride % size for stride in array.strides):  # A field of a packed record array.
        array, writable = array.copy(), False
    strides = tuple(stride // size for stride in array.strides)
    return View(address_of(array), array.shape, strides, array.dtype, None, writable, array)
