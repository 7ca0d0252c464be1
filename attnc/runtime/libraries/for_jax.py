"""What JAX passes in place of its arrays: tracers while it traces, and XLA's buffers later."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from attnc.runtime.libraries.base import Library, Maker, Native, Outline
from attnc.runtime.view import DTYPES, MLIR_NAMES, DType, Shape, View
from attnc.runtime.xla_ffi import Call


class Tracers(Library):
    def outline(self, array: Any, name: str) -> Outline:
        if array.dtype not in MLIR_NAMES:
            raise TypeError(f"{name} has the dtype {array.dtype}, which is not supported")
        return Outline(array.shape, array.dtype, sys.modules["jax"].default_backend() == "gpu")

    def view(self, array: Any, name: str) -> View:
        raise TypeError(
            f"{name} is traced by JAX, which only attention and scaled_dot_product_attention "
            "allow, and only if query is a JAX array"
        )


class Buffer(NamedTuple):
    """One of the inputs of the call that `Buffers` is serving."""

    view: View


class Buffers(Native):
    """XLA has allocated a call's results already, so they are handed out in turn."""

    _current = threading.local()

    @contextmanager
    def serving(self, call: Call) -> Iterator[None]:
        self._current.call, self._current.results = call, iter(call.results)
        yield

    def stream(self, device: int) -> int:
        return self._current.call.stream

    def view(self, array: Any, name: str) -> View:
        return array.view

    def maker(self, dtype: DType, device: int | None) -> Maker:
        def result(shape: Shape, strides: Shape) -> View:
            made = next(self._current.results)
            assert (made.shape, made.dtype) == (shape, dtype)
            return made

        def workspace(shape: Shape, strides: Shape) -> View:
            return View(
                self._current.call.scratch(*shape), shape, strides, dtype, device, True, None
            )

        if dtype != DTYPES["i8"]:
            return result
        return super().maker(dtype, None) if device is None else workspace


TRACERS, BUFFERS = Tracers(), Buffers()
