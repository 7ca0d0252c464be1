"""A compiled module, loaded into this process, and what is known of it."""

from __future__ import annotations

import functools
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mlir import ir

from attnc.dialects import rt
from attnc.errors import CompileError
from attnc.ir import types
from attnc.ir.diagnostics import Remark, remarks_in, repeat
from attnc.ir.rewrite import walk
from attnc.runtime import cuda, engine, threads
from attnc.runtime.driver import driver
from attnc.runtime.view import DTYPES, DType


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


class Program:
    """For the CPU, or for one GPU. `dialects/rt.py` says how it is called."""

    def __init__(
        self, key: Sequence[str | bytes], lower: Callable[[], ir.Module], device: cuda.Device | None
    ) -> None:
        """`lower` gives the module at the LLVM level, unless the cache has the code for `key`."""
        self.entry, facts = engine.load(key, functools.partial(with_facts, lower), provide)
        repeat(Remark(*x) for x in facts["remarks"])
        self.device = device
        self.arguments: str = facts["arguments"]  # For each of their words, its letter in `struct`.
        self.results = [(DTYPES[dtype], rank) for dtype, rank in facts["results"]]
        self.messages: list[str] = facts[rt.MESSAGES]
        self.faults: list[str] = facts[rt.FAULTS]
        self.kernels = array("Q")
        if device is not None and facts[rt.KERNELS]:
            self.kernels = device.load_kernels(facts["ptx"].encode(), facts[rt.KERNELS])


def provide(name: str) -> int:
    """The address of a function that host code calls, if it is the runtime's or the driver's."""
    if name == "attnc_parallel":
        return threads.functions().parallel
    return driver().address_of(name) if name.startswith("cu") else 0


def with_facts(lower: Callable[[], ir.Module]) -> tuple[ir.Module, dict[str, Any]]:
    """The host's part of the module, and all else that is needed of it, as JSON holds it."""
    with remarks_in("", remarks := list[Remark]()):
        module = lower()
    attributes = module.operation.attributes
    signature = attributes[rt.SIGNATURE].value
    facts: dict[str, Any] = {
        "remarks": remarks,
        "ptx": engine.ptx(module),
        "arguments": "".join(map(_format, signature.inputs)),
        "results": [(str(x.element_type), len(Parameter.of(x).shape)) for x in signature.results],
        rt.KERNELS: [[x.value for x in pair] for pair in attributes.get(rt.KERNELS, [])],
    }
    for name in (rt.MESSAGES, rt.FAULTS):
        facts[name] = [x.value for x in attributes.get(name, [])]
    for binary in walk(module.operation, "gpu.binary"):
        binary.erase()
    return module, facts


def _format(type_: ir.Type) -> str:
    if types.is_memref(type_):
        return "q" * rt.descriptor_words(type_.rank)
    return "d" if types.is_float(type_) else "q"
