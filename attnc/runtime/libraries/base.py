"""What attnc asks of an array library, and the answers for any that speaks DLPack."""

from __future__ import annotations

import math
import operator
import secrets
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from attnc.runtime import cuda, dlpack, threads
from attnc.runtime.view import DType, Shape, View, contiguous_strides, of_numpy

_HOST_ALIGNMENT = 64  # Below this, JAX would copy a result.

Maker = Callable[[Shape, Shape], Any]  # From a shape and strides that leave no gap, a new array.


class Outline(NamedTuple):
    """What is known even of an array that has no data, as a fake or a batched tensor has none."""

    shape: Shape
    dtype: DType
    is_on_gpu: bool


class Library:
    """Any library that speaks DLPack. Its stream is unknown, so a call waits for the GPU."""

    has_stream = False
    address_of: Callable[[Any], int] = operator.attrgetter("address")  # Of what a `Maker` gives.

    def stream(self, device: int) -> int:
        return 0

    def random_seed(self) -> int:
        return secrets.randbits(63)

    def threads(self, first: int, last: int) -> Callable[[], tuple[int, ...]]:
        """A function that gives, between these, the CPU's `rt.Frame.PROCESSORS` and `OPENMP`."""
        return lambda: (first, threads.count(), 0, last)

    def view(self, array: Any, name: str) -> View:
        """Where an array lies. If no kernel can read it, the error has its `name`."""
        return dlpack.read(array, name, self.stream)

    def outline(self, array: Any, name: str) -> Outline:
        view = self.view(array, name)
        return Outline(view.shape, view.dtype, view.device is not None)

    def reader(self, kind: type) -> tuple[int, Any] | None:
        """If machine code can read arrays of this type: the rest of an item of
        `operands.READERS`."""
        return None

    def maker(self, dtype: DType, device: int | None) -> Maker:
        """What it makes goes through `finish` once it holds its values."""

        def make(shape: Shape, strides: Shape) -> View:
            size = math.prod(shape) * dtype.itemsize
            if device is None:
                raw = np.empty(size + _HOST_ALIGNMENT, np.uint8)
                start = -raw.ctypes.data % _HOST_ALIGNMENT
                return of_numpy(raw[start : start + size].view(dtype).reshape(shape))
            memory = cuda.Memory(cuda.device(device), size)
            return View(
                memory.address, shape, contiguous_strides(shape), dtype, device, True, memory
            )

        return make

    def finish(self, made: Any, like: Any) -> Any:
        """The caller's kind of array."""
        if hasattr(like, "__array_namespace__"):
            return like.__array_namespace__().from_dlpack(dlpack.Exported(made))
        return made.as_numpy() if made.device is None else dlpack.Exported(made)

    def prepare_to_write(self, array: Any) -> None:
        if type(array).__module__.startswith("jax"):
            raise TypeError("out must be writable, and JAX arrays are not")


class Native(Library):
    """A library that allocates its own arrays, in the order of its current stream."""

    has_stream = True

    def finish(self, made: Any, like: Any) -> Any:
        return made
