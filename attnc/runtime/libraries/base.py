"""What attnc asks of an array library, and the answers for any that speaks DLPack."""

from __future__ import annotations

import functools
import math
import secrets
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from attnc.runtime import cuda, dlpack, threads
from attnc.runtime.view import DType, View, contiguous_strides, of_numpy

_HOST_ALIGNMENT = 64  # Below this, JAX would copy a result.
SIGNIFICANT_ALIGNMENT = 16  # On a GPU, an array that is less aligned is copied, or refused.

Maker = Callable[[], Any]  # It gives a new array.
Guard = Callable[[Sequence[Any]], bool]


class Outline(NamedTuple):
    """What is known even of an array that has no data, as a fake or a batched tensor has none."""

    shape: tuple[int, ...]
    dtype: DType
    is_on_gpu: bool


class Library:
    """Any library that speaks DLPack. Its stream is unknown, so a call waits for the GPU."""

    has_stream = False
    address_of: Callable[[Any], int]  # For a library that can `identify`.

    def stream(self, device: int) -> int:
        return 0

    def stream_of(self, device: int) -> Callable[[], int]:
        """As `stream`, for calls that repeat."""
        return functools.partial(self.stream, device)

    def random_seed(self) -> int:
        return secrets.randbits(63)

    def threads(self) -> tuple[int, int]:
        """How many a call on the CPU may use, and `rt.Frame.OPENMP`."""
        return threads.count(), 0

    def identify(self, arrays: Sequence[Any], signature: list[Any], addresses: list[int]) -> bool:
        """Quickly append the arrays' addresses, and all else that `view` would read or check.

        False if that cannot be done for one of them, which may be of any kind.
        """
        return False

    def guard(self, example: Sequence[Any]) -> Guard:
        """It passes only arrays that can stand in for these, and may be quicker than `identify`."""
        expected: list[Any] = []
        self.identify(example, expected, [])

        def fits(arrays: Sequence[Any]) -> bool:
            signature: list[Any] = []
            return self.identify(arrays, signature, []) and signature == expected

        return fits

    def maker(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> Maker:
        """As `empty`, for a library that can `identify`."""
        return lambda: self.empty(shape, dtype, device)[0]

    def view(self, array: Any, name: str) -> View:
        return dlpack.read(array, name, self.stream)

    def outline(self, array: Any, name: str) -> Outline:
        view = self.view(array, name)
        return Outline(view.shape, view.dtype, view.device is not None)

    def empty(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> tuple[Any, View]:
        """An object for `finish`, and its memory."""
        size = math.prod(shape) * dtype.itemsize
        if device is None:
            raw = np.empty(size + _HOST_ALIGNMENT, np.uint8)
            start = -raw.ctypes.data % _HOST_ALIGNMENT
            view = of_numpy(raw[start : start + size].view(dtype).reshape(shape))
        else:
            memory = cuda.device(device).allocate(size)
            view = View(
                memory.address, shape, contiguous_strides(shape), dtype, device, True, memory
            )
        return view, view

    def finish(self, made: Any, like: Any) -> Any:
        """The caller's kind of array, once `made` holds its values."""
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
