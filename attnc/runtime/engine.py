"""JIT-compiles a module of the LLVM level with MLIR's execution engine."""

from __future__ import annotations

import ctypes
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from mlir import ir
from mlir.dialects import gpu
from mlir.execution_engine import ExecutionEngine

from attnc import targets
from attnc.dialects import rt
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import ops, symbol_name
from attnc.runtime import cuda
from attnc.runtime.invocation import CALLBACKS

_LOAD_MODULE = "mgpuModuleLoadJIT"


class Engine:
    """Machine code, and for a GPU the kernels loaded onto it. `entry` runs it."""

    def __init__(self, module: ir.Module, device: cuda.Device | None) -> None:
        loaded: list[int | BaseException] = []

        @ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64, ctypes.c_int32)
        def load_module(ptx: int, _level: int) -> int:
            assert device is not None
            try:
                loaded.append(handle := device.load_module(ptx))
            except BaseException as failure:
                loaded.append(failure)
                return 0
            return handle

        self._engine = _link(module, {**CALLBACKS, _LOAD_MODULE: load_module})
        self._engine.initialize()  # Runs the constructor that loads the PTX.
        for outcome in loaded:
            if isinstance(outcome, BaseException):
                raise outcome
            assert device is not None
            device.release_with(self, "cuModuleUnload", outcome)
        self.entry = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(self._engine.raw_lookup(rt.ENTRY))


def _link(module: ir.Module, provided: dict[str, Any]) -> Any:
    """Resolve every external function first: one that is missing would abort the process."""
    addresses = {name: ctypes.cast(function, ctypes.c_void_p) for name, function in provided.items()}
    for op in ops(module.body):
        if op.name == "llvm.func" and not len(op.regions[0].blocks):
            name = symbol_name(op)
            if name.startswith("cu") and (address := cuda.driver().address_of(name)):
                addresses[name] = ctypes.c_void_p(address)
            elif name not in addresses and not hasattr(ctypes.CDLL(None), name):
                raise error(op, f"the module calls '{name}', which this process does not have")
    engine = ExecutionEngine(module, opt_level=2)
    for name, pointer in addresses.items():
        engine.raw_register_runtime(name, pointer)
    return engine


def ptx(module: ir.Module) -> str:
    binaries = (op for op in ops(module.body) if op.name == "gpu.binary")
    objects = (gpu.ObjectAttr(item) for op in binaries for item in op.attributes["objects"])
    return "\n".join(item.object.decode().rstrip("\0") for item in objects)


def host_assembly(module: ir.Module) -> str:
    """Disassemble the very code that the engine would run."""
    engine = _link(module, CALLBACKS)
    engine.raw_lookup(rt.ENTRY)
    with tempfile.TemporaryDirectory() as folder:
        engine.dump_to_object_file(str(Path(folder, "module.o")))
        tool = targets.llvm_home() / "bin" / "llvm-objdump"
        command = [tool, "--disassemble", "--no-show-raw-insn", "--no-leading-addr", "module.o"]
        return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout
