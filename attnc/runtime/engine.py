"""JIT-compiles a module of the LLVM level with MLIR's execution engine, or finds it on disk."""

from __future__ import annotations

import ctypes
import functools
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mlir import _mlir_libs, ir
from mlir.dialects import gpu
from mlir.execution_engine import ExecutionEngine

from attnc import libllvm
from attnc.dialects import rt
from attnc.errors import CompileError
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import ops, symbol_name
from attnc.runtime import cache, dlpack, objects, process

# From a name, the address of the runtime's own function, or 0.
Provider = Callable[[str], int]


class Code(NamedTuple):
    """Machine code in this process."""

    entry: int  # The address of `rt.ENTRY`.
    facts: Any


class _Name(ctypes.Structure):
    _fields_ = (("data", ctypes.c_char_p), ("length", ctypes.c_size_t))


def load(
    key: Sequence[str | bytes],
    lower: Callable[[], tuple[ir.Module, Any]],
    provide: Provider = lambda name: 0,
) -> Code:
    """The host's code of the module that `lower` gives.

    `key` is all that the module depends on. `lower` also gives the facts that will be needed about
    it, as JSON holds them, and is called only if the cache does not have both.
    """
    slot = cache.Slot("machine code", *key)
    with process.compiling():
        return _from_cache(slot, provide) or _compile(slot, *lower(), provide)


def _from_cache(slot: cache.Slot, provide: Provider) -> Code | None:
    entry = slot.read()
    if entry is None:
        return None
    names, facts = entry.facts
    imports = {name: _address(name, provide) for name in names}
    address = all(imports.values()) and objects.load(bytes(entry.blobs[0]), imports)(rt.ENTRY)
    return Code(address, facts) if address else None


def _compile(slot: cache.Slot, module: ir.Module, facts: Any, provide: Provider) -> Code:
    imports = _imports(module, provide)
    engine = _link(module, imports)
    if slot.can_hold() and (data := objects.of_engine(engine)):
        slot.write(cache.Entry([list(imports), facts], [data]))
    return Code(_find(engine, rt.ENTRY), facts)


def _address(name: str, provide: Provider) -> int:
    """Zero if this process has no such function."""
    found: Any = provide(name) or getattr(ctypes.CDLL(None), name, 0)
    return ctypes.cast(found, ctypes.c_void_p).value or 0


def _imports(module: ir.Module, provide: Provider) -> dict[str, int]:
    """Resolve every external function first: one that is missing would abort the process."""
    imports = {}
    for op in ops(module.body):
        if op.name == "llvm.func" and not len(op.regions[0].blocks):
            name = symbol_name(op)
            imports[name] = _address(name, provide)
            if not imports[name]:
                raise error(op, f"the module calls '{name}', which this process does not have")
    return imports


def _link(module: ir.Module, imports: dict[str, int]) -> Any:
    engine = ExecutionEngine(module, opt_level=2)
    # The code must outlive even the interpreter. Destroying an engine deregisters its unwind
    # tables, after which libgcc 14.2 can abort, and a daemon thread may still be running in it.
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(engine))
    for name, address in imports.items():
        engine.raw_register_runtime(name, ctypes.c_void_p(address))
    if not _find(engine, rt.ENTRY):  # Code generation may have added calls of its own.
        raise CompileError("the module needs a runtime function that this process does not have")
    return engine


def _find(engine: Any, name: str) -> int:
    """The bindings find only a function's wrapper, which takes a list of pointers."""
    handle = dlpack.pointer_in(engine._CAPIPtr)
    return _lookup()(handle, _Name(name.encode(), len(name))) or 0


@functools.cache
def _lookup() -> Any:
    library = ctypes.CDLL(str(next(Path(_mlir_libs.__path__[0]).glob("libMLIRPythonCAPI.*"))))
    prototype = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, _Name)
    return prototype(("mlirExecutionEngineLookup", library))


def ptx(module: ir.Module) -> str:
    """That of the module's GPU kernels."""
    binaries = (op for op in ops(module.body) if op.name == "gpu.binary")
    objects = (gpu.ObjectAttr(item) for op in binaries for item in op.attributes["objects"])
    return "\n".join(item.object.decode().rstrip("\0") for item in objects)


def host_assembly(module: ir.Module, provide: Provider) -> str:
    """Disassemble the very code that the engine would run."""
    data = objects.of_engine(_link(module, _imports(module, provide)))
    if data is None:
        raise OSError("there is no room for a temporary file of the machine code")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "module.o").write_bytes(data)
        tool = libllvm.home() / "bin" / "llvm-objdump"
        command = [
            str(tool),
            "--disassemble",
            "--no-show-raw-insn",
            "--no-leading-addr",
            "module.o",
        ]
        return subprocess.run(
            command, cwd=folder, check=True, capture_output=True, text=True
        ).stdout
