"""A compiled module that takes and gives the caller's arrays."""

from __future__ import annotations

import contextlib
import functools
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from mlir import ir

from attnc.dialects import rt
from attnc.errors import CompileError
from attnc.ir import types
from attnc.ir.diagnostics import Remark, remarks_in, repeat
from attnc.runtime import cuda, engine
from attnc.runtime.invocation import Caller, Entry, Invocation, descriptor, provide
from attnc.runtime.libraries import GENERIC, Library
from attnc.runtime.rerun import Rerun
from attnc.runtime.view import DTYPES, MLIR_NAMES, DType, View, of_numpy

_ARENA_BYTES = 2**19

Keep = Callable[[Rerun], None]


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
            code = engine.load(key, functools.partial(_with_facts, lower), provide, device)
        dtypes, ranks, messages, remarks = code.facts
        repeat(Remark(*x) for x in remarks)
        self.device = device
        self._entry = Entry(code.entry, device, [DTYPES[x] for x in dtypes], ranks, messages)
        self._wants_arena = False  # Whether it has asked for small temporaries.
        self._held: list[View] = []

    def hold(self, arrays: Sequence[np.ndarray]) -> None:
        """Keep the last arguments of every call, on the GPU if the program is for one."""
        self._held = list(map(of_numpy, arrays))
        if self.device is not None:
            with self.device.current():
                self._held = [_upload(self.device, view) for view in self._held]

    def run(
        self,
        inputs: Sequence[View | int],
        library: Library,
        like: Any,
        given: dict[int, View],
        keep: Keep | None = None,
    ) -> dict[int, Any]:
        """The results that are not `given`, as arrays of the same library as `like`.

        The inputs fit the signature and lie in one place: on the host or on this program's GPU.
        If the call can be repeated on other arrays, `keep` is given the means.
        """
        if self.device is None:
            made = self._invoke(inputs, library, given, keep)
        else:
            with self.device.current():
                if inputs and isinstance(inputs[0], View) and inputs[0].device is not None:
                    made = self._invoke(inputs, library, given, keep)
                else:
                    made = self._run_on_copies(self.device, inputs, library, given)
        return {index: library.finish(result, like) for index, result in made.items()}

    def _invoke(
        self,
        inputs: Sequence[View | int],
        library: Library,
        given: dict[int, View],
        keep: Keep | None,
    ) -> dict[int, Any]:
        device, frame, start = self.device, self._frame(inputs, given), 0
        if self._wants_arena:
            size = _ARENA_BYTES + rt.ARENA_ALIGNMENT
            _owner, arena = library.empty((size,), DTYPES["i8"], self._entry.place)
            frame[rt.Frame.ARENA] = start = arena.address + -arena.address % rt.ARENA_ALIGNMENT
            frame[rt.Frame.ARENA_END] = start + _ARENA_BYTES
        invocation = Invocation.run(Caller(self._entry, library, given), frame)
        if device is not None and not library.has_stream:
            device.synchronize(frame[rt.Frame.STREAM])
        if not self._wants_arena:
            self._wants_arena = any(x.size_bytes < _ARENA_BYTES for x in invocation.temporaries)
        if keep is not None:
            keep(Rerun(invocation, inputs, frame[rt.Frame.ARENA] - start))
        return invocation.results

    def _frame(self, inputs: Sequence[View | int], given: dict[int, View]) -> array[int]:
        words = [0] * len(rt.Frame)
        if self.device is not None:
            words[rt.Frame.PROCESSORS] = self.device.multiprocessors
            words[rt.Frame.MAY_START_EARLY] = self.device.may_start_early
        for argument in (*inputs, *self._held):
            words += descriptor(argument) if isinstance(argument, View) else [argument]
        for index, rank in enumerate(self._entry.ranks):
            is_given = index in given and len(given[index].shape) == rank
            words += descriptor(given[index]) if is_given else [0] * rt.descriptor_words(rank)
        return array("q", words)

    def _run_on_copies(
        self,
        device: cuda.Device,
        inputs: Sequence[View | int],
        library: Library,
        given: dict[int, View],
    ) -> dict[int, Any]:
        copies = [_upload(device, x) if isinstance(x, View) else x for x in inputs]
        made = {}
        for index, result in self._invoke(copies, GENERIC, {}, None).items():
            copy, host = library.empty(result.shape, result.dtype, None)
            device.download(host.address, result.address, result.size_bytes)
            if index in given:
                given[index].as_numpy()[...] = host.as_numpy()
            else:
                made[index] = copy
        return made


def _with_facts(lower: Callable[[], ir.Module]) -> tuple[ir.Module, Any]:
    with remarks_in("", remarks := list[Remark]()):
        module = lower()
    attributes = module.operation.attributes
    results = list(map(Parameter.of, attributes[rt.SIGNATURE].value.results))
    dtypes, ranks = [MLIR_NAMES[x.dtype] for x in results], [len(x.shape) for x in results]
    return module, [dtypes, ranks, [message.value for message in attributes[rt.MESSAGES]], remarks]


def _upload(device: cuda.Device, view: View) -> View:
    """A broadcast axis is copied once, and stays broadcast."""
    distinct = tuple(slice(None if stride else 1) for stride in view.strides)
    host = of_numpy(np.asarray(view.as_numpy()[*distinct, ...], order="C"))
    _, copy = GENERIC.empty(host.shape, host.dtype, device.number)
    device.upload(copy.address, host.address, host.size_bytes, 0)
    device.synchronize(0)
    strides = (new if old else 0 for new, old in zip(copy.strides, view.strides, strict=True))
    return copy._replace(shape=view.shape, strides=tuple(strides))
