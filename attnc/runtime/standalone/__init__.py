"""Packs a lowered module for a C program: an object file, and a header that calls it.

The object holds the code, the weights, and the CPU's thread pool or the GPU's PTX. The header has
what `runtime/native/running.py` does for Python.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from mlir import ir

from attnc.dialects import rt
from attnc.errors import CompileError
from attnc.ir.rewrite import ops, symbol_name, symbols, walk
from attnc.runtime import engine, words
from attnc.runtime.program import Parameter, with_facts
from attnc.runtime.standalone.header import Contents, header
from attnc.runtime.threads import pool, tasks
from attnc.targets.instructions import AMX

_MOST_BYTES = 2**31 - 2**27  # Of weights. A program's code and data must lie within 2 GiB.
_PARALLEL = """
llvm.func @"{name}"(i64, i64, i64, i64, i64) -> i64
llvm.func @attnc_parallel(%0: !llvm.ptr, %1: !llvm.ptr, %2: !llvm.ptr, %3: i64, %4: i64) -> i64 {{
  %frame = llvm.ptrtoint %0 : !llvm.ptr to i64
  %worker = llvm.ptrtoint %1 : !llvm.ptr to i64
  %arguments = llvm.ptrtoint %2 : !llvm.ptr to i64
  %5 = llvm.call @"{name}"(%frame, %worker, %arguments, %3, %4) : (i64, i64, i64, i64, i64) -> i64
  llvm.return %5 : i64
}}"""


class Files(NamedTuple):
    object: bytes
    header: str


def c_name(stem: str) -> str:
    """What the names of a file's symbols start with."""
    name = re.sub(r"\W", "_", stem, flags=re.ASCII)
    return name if name[:1].isalpha() and not name.startswith("attnc") else f"model_{name}"


def pack(
    module: ir.Module,
    name: str,
    inputs: Sequence[Parameter],
    numbers: Sequence[int],
    weights: Sequence[np.ndarray],
) -> Files:
    """The module is at the LLVM level, and is used up. `numbers` says which inputs are numbers."""
    target = module.operation.attributes[rt.TARGET].value
    outputs = list(map(Parameter.of, module.operation.attributes[rt.SIGNATURE].value.results))
    _, facts = with_facts(lambda: module)
    data, placed = bytearray(), []
    for array in weights:
        data += bytes(-len(data) % rt.WORKSPACE_ALIGNMENT)
        placed.append((Parameter(array.shape, array.dtype), len(data)))
        data += array.tobytes()
    if len(data) > _MOST_BYTES:
        raise CompileError(
            f"the weights take {len(data)} bytes, and an object file holds {_MOST_BYTES}"
        )
    with module.context, ir.Location.unknown():
        _rename(module, rt.ENTRY, f"{name}_entry")
        if target == "cpu":
            _add_threads(module, f"{name}_start")
        _hide_all_but(module, (f"{name}_entry", f"{name}_start"))
    constants = {f"{name}_weights": bytes(data), f"{name}_ptx": facts["ptx"].encode()}
    uses_amx = any(
        AMX.opcode in op.attributes["asm_string"].value
        for op in walk(module.operation, "llvm.inline_asm")
    )
    contents = Contents(name, target, inputs, numbers, placed, len(data), outputs, facts, uses_amx)
    return Files(engine.object_file(module, constants), header(contents))


def _rename(module: ir.Module, old: str, new: str) -> None:
    symbols(module.operation)[old].attributes["sym_name"] = ir.StringAttr.get(new)


def _start() -> None:
    pool.reset(words.word(0))
    words.address_of(tasks.parallel)


def _add_threads(module: ir.Module, start: str) -> None:
    threads = ir.Module.parse(str(words.module(_start)))
    _rename(threads, rt.ENTRY, start)
    glue = ir.Module.parse(_PARALLEL.format(name=f"{tasks.__name__}.{tasks.parallel.__name__}"))
    if (declared := symbols(module.operation).get("attnc_parallel")) is not None:
        declared.erase()
    for op in (*ops(threads.body), ops(glue.body)[-1]):
        if symbol_name(op) not in symbols(module.operation):
            module.body.append(op)


def _hide_all_but(module: ir.Module, names: Sequence[str]) -> None:
    """So that a program can link several models. LLVM itself adds calls of those named `__...`."""
    for name, op in symbols(module.operation).items():
        if op.name == "llvm.func" and len(op.regions[0].blocks) and name not in names:
            linkage = "weak" if name.startswith("__") else "internal"
            op.attributes["linkage"] = ir.Attribute.parse(f"#llvm.linkage<{linkage}>")
