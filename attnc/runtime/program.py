"""A compiled module that takes and gives the caller's arrays."""

from __future__ import annotations

import contextlib
import ctypes
import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from mlir import ir

from attnc.dialects import rt, types
from attnc.dialects.diagnostics import Remark, remarks_in, repeat
from attnc.errors import CompileError
from attnc.runtime import cuda, engine
from attnc.runtime.invocation import CALLBACKS, Invocation
from attnc.runtime.libraries import GENERIC, Library
from attnc.runtime.view import DTYPES, MLIR_NAMES, DType, View, of_numpy

_ENTRY = ctypes.CFUNCTYPE(None, ctypes.c_void_p)  # It takes a frame, and releases the GIL.


@dataclass(frozen=True)
class Parameter:
    """What an argument or result must be. None is any size."""

    shape: tuple[int | None, ...]
    dtype: DType

    @classmethod
    def of(cls, type_: ir.Type) -> Parameter:
        if not isinstance(type_, ir.RankedTensorType | ir.MemRefType):
            raise CompileError(f"arguments and results must be tensors, got {type_}")
        if str(type_.element_type) not in DTYPES:
            raise CompileError(f"no array has elements of {type_.element_type}")
        return cls(tuple(types.extents(type_)), DTYPES[str(type_.element_type)])

    def __str__(self) -> str:
        return f"{self.dtype}[{', '.join('?' if n is None else str(n) for n in self.shape)}]"

    def check(self, view: View, name: str) -> None:
        sizes = zip(self.shape, view.shape, strict=False)
        fits = len(self.shape) == len(view.shape) and all(n in (None, found) for n, found in sizes)
        # MLIR's integers are signless: the ops on them say how they are read.
        dtype = np.dtype(f"i{view.dtype.itemsize}") if view.dtype.kind == "u" else view.dtype
        if not fits or self.dtype not in (dtype, view.dtype):
            kind = ValueError if self.dtype in (dtype, view.dtype) else TypeError
            raise kind(f"{name} must be {self}, got {Parameter(view.shape, view.dtype)}")


class Program:
    """For the CPU, or for one GPU."""

    def __init__(
        self, key: Sequence[str | bytes], lower: Callable[[], ir.Module], device: cuda.Device | None
    ) -> None:
        """`lower` gives the module at the LLVM level, unless the cache has the code for `key`."""
        with contextlib.nullcontext() if device is None else device.current():
            code = engine.load(key, functools.partial(_with_facts, lower), CALLBACKS.get, device)
        dtypes, self.messages, remarks = code.facts
        repeat(Remark(*x) for x in remarks)
        self.device, self.dtypes = device, [DTYPES[name] for name in dtypes]
        self.entry = _ENTRY(code.entry)
        self._held: list[View] = []

    def hold(self, arrays: Sequence[np.ndarray]) -> None:
        """Keep the last arguments of every call, on the GPU if the program is for one."""
        self._held = [of_numpy(array) for array in arrays]
        if self.device is not None:
            with self.device.current():
                self._held = [_upload(self.device, view) for view in self._held]

    def run(
        self, inputs: Sequence[View | int], library: Library, like: Any, given: dict[int, View]
    ) -> dict[int, Any]:
        """The results that are not `given`, as arrays of the same library as `like`.

        The inputs fit the signature and lie in one place: on the host or on this program's GPU.
        """
        if self.device is None:
            made = self._invoke(inputs, library, 0, given)
        else:
            with self.device.current():
                if inputs and isinstance(inputs[0], View) and inputs[0].device is not None:
                    made = self._run_in_place(self.device, inputs, library, given)
                else:
                    made = self._run_on_copies(self.device, inputs, library, given)
        return {index: library.finish(result, like) for index, result in made.items()}

    def _invoke(
        self, inputs: Sequence[View | int], library: Library, stream: int, given: dict[int, View]
    ) -> dict[int, Any]:
        invocation = Invocation(library, self.device, stream, self.dtypes, given)
        invocation.run(self.entry, [*inputs, *self._held], self.messages)
        return invocation.results

    def _run_in_place(
        self,
        device: cuda.Device,
        inputs: Sequence[View | int],
        library: Library,
        given: dict[int, View],
    ) -> dict[int, Any]:
        stream = library.stream(device.number)
        made = self._invoke(inputs, library, stream, given)
        if not library.has_stream:
            device.synchronize(stream)
        return made

    def _run_on_copies(
        self,
        device: cuda.Device,
        inputs: Sequence[View | int],
        library: Library,
        given: dict[int, View],
    ) -> dict[int, Any]:
        copies = [_upload(device, x) if isinstance(x, View) else x for x in inputs]
        made = {}
        for index, result in self._run_in_place(device, copies, GENERIC, {}).items():
            array, host = library.empty(result.shape, result.dtype, None)
            device.download(host.address, result.address, result.size_bytes)
            if index in given:
                given[index].as_numpy()[...] = host.as_numpy()
            else:
                made[index] = array
        return made


def _with_facts(lower: Callable[[], ir.Module]) -> tuple[ir.Module, Any]:
    with remarks_in("", remarks := list[Remark]()):
        module = lower()
    attributes = module.operation.attributes
    dtypes = [MLIR_NAMES[Parameter.of(x).dtype] for x in attributes[rt.SIGNATURE].value.results]
    return module, [dtypes, [message.value for message in attributes[rt.MESSAGES]], remarks]


def _upload(device: cuda.Device, view: View) -> View:
    """A broadcast axis is copied once, and stays broadcast."""
    distinct = tuple(slice(None if stride else 1) for stride in view.strides)
    host = of_numpy(np.asarray(view.as_numpy()[*distinct, ...], order="C"))
    _, copy = GENERIC.empty(host.shape, host.dtype, device.number)
    device.upload(copy.address, host.address, host.size_bytes, 0)
    device.synchronize(0)
    strides = (new if old else 0 for new, old in zip(copy.strides, view.strides, strict=True))
    return copy._replace(shape=view.shape, strides=tuple(strides))
