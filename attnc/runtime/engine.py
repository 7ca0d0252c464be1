"""JIT-compiles a module of the LLVM level for this process, or finds it on disk."""

from __future__ import annotations

import ctypes
import re
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mlir import ir
from mlir.dialects import gpu, llvm

from attnc import libllvm, progress
from attnc.dialects import rt
from attnc.errors import CompileError
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import ops, symbol_name
from attnc.runtime import cache, objects, process

# From a name, the address of the runtime's own function, or 0.
Provider = Callable[[str], int]


class Code(NamedTuple):
    """Machine code in this process."""

    entry: int  # The address of `rt.ENTRY`.
    facts: Any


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
    imports, data = _imports(module, provide), object_file(module)
    if not (address := objects.load(data, imports)(rt.ENTRY)):  # LLVM adds calls of its own.
        raise CompileError("the module needs a runtime function that this process does not have")
    slot.write(cache.Entry([list(imports), facts], [data]))
    return Code(address, facts)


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


def object_file(module: ir.Module, constants: Mapping[str, bytes] | None = None) -> bytes:
    """That of a module's host code, with any arrays of bytes by their names."""
    progress.step("LLVM is writing machine code")
    vectorised = [name.value for name in module.operation.attributes.get(rt.VECTORISED, [])]
    llvm_ir = llvm.translate_module_to_llvmir(module.operation)
    return objects.compile_for_host(llvm_ir, vectorised, constants or {})


# Up to CUDA 13.0 at least, ptxas gives +32768 for either of these on -32768, if it is then widened.
_SIGN_OF_16_BITS = re.compile(r"\b(neg|abs)\.s16\s+(%\w+), (%\w+);")
_BY_WAY_OF_32_BITS = r"{ .reg .s32 t; cvt.s32.s16 t, \3; \1.s32 t, t; cvt.u16.u32 \2, t; }"


def ptx(module: ir.Module) -> str:
    """That of the module's GPU kernels."""
    binaries = (op for op in ops(module.body) if op.name == "gpu.binary")
    objects = (gpu.ObjectAttr(item) for op in binaries for item in op.attributes["objects"])
    text = "\n".join(item.object.decode().rstrip("\0") for item in objects)
    return _SIGN_OF_16_BITS.sub(_BY_WAY_OF_32_BITS, text)


def host_assembly(module: ir.Module) -> str:
    """Disassemble the very code that would run."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "module.o").write_bytes(object_file(module))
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
