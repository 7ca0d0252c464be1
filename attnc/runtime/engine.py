"""JIT-compiles a module of the LLVM level with MLIR's execution engine."""

from __future__ import annotations

import ctypes
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mlir import ir
from mlir.dialects import gpu
from mlir.execution_engine import ExecutionEngine

from attnc import libllvm
from attnc.dialects import rt
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import ops, symbol_name
from attnc.errors import CompileError
from attnc.runtime import cuda
from attnc.runtime.invocation import CALLBACKS

_LOAD_MODULE = "mgpuModuleLoadJIT"
_TwoWords = ctypes.c_int64 * 2

# Compiled code stays until the process ends. Destroying an engine deregisters its unwind tables,
# after which libgcc 14.2 can abort at the next C++ exception; and a CUDA graph may still launch
# one of its kernels.
_engines: list[Any] = []


def load(module: ir.Module, device: cuda.Device | None) -> Callable[[int], None]:
    """Make machine code, and load any kernels onto the GPU. Returns the entry, which takes the
    address of a frame and releases the GIL."""
    failures: list[BaseException] = []

    def load_module(ptx: int, _level: int) -> int:
        assert device is not None
        try:
            return device.load_module(ptx)
        except BaseException as failure:
            failures.append(failure)
            return 0

    loader = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64, ctypes.c_int32)(load_module)
    engine = _link(module, {**CALLBACKS, _LOAD_MODULE: loader})
    engine.initialize()  # Runs the constructor that loads the PTX.
    if failures:
        raise failures[0]
    packed = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(engine.raw_lookup(rt.ENTRY))

    def entry(frame: int) -> None:
        """The engine's wrapper takes a list of pointers to the arguments."""
        words = _TwoWords(0, frame)
        words[0] = ctypes.addressof(words) + 8
        packed(words)

    return entry


def _link(module: ir.Module, provided: dict[str, Any]) -> Any:
    """Resolve every external function first: one that is missing would abort the process."""
    addresses = {
        name: ctypes.cast(function, ctypes.c_void_p) for name, function in provided.items()
    }
    for op in ops(module.body):
        if op.name == "llvm.func" and not len(op.regions[0].blocks):
            name = symbol_name(op)
            if name.startswith("cu") and (address := cuda.driver().address_of(name)):
                addresses[name] = ctypes.c_void_p(address)
            elif name not in addresses and not hasattr(ctypes.CDLL(None), name):
                raise error(op, f"the module calls '{name}', which this process does not have")
    _engines.append(engine := ExecutionEngine(module, opt_level=2))
    for name, pointer in addresses.items():
        engine.raw_register_runtime(name, pointer)
    if not engine.raw_lookup(rt.ENTRY):  # Code generation may have added calls of its own.
        raise CompileError("the module needs a runtime function that this process does not have")
    return engine


def ptx(module: ir.Module) -> str:
    binaries = (op for op in ops(module.body) if op.name == "gpu.binary")
    objects = (gpu.ObjectAttr(item) for op in binaries for item in op.attributes["objects"])
    return "\n".join(item.object.decode().rstrip("\0") for item in objects)


def host_assembly(module: ir.Module) -> str:
    """Disassemble the very code that the engine would run."""
    engine = _link(module, CALLBACKS)
    with tempfile.TemporaryDirectory() as folder:
        engine.dump_to_object_file(str(Path(folder, "module.o")))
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
