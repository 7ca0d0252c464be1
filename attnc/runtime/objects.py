"""Takes the object file out of an execution engine, and loads one: the bindings cannot."""

from __future__ import annotations

import ctypes
import functools
import os
import platform
import resource
import tempfile
from collections.abc import Callable
from ctypes import byref, c_char_p, c_size_t, c_uint8, c_uint64, c_void_p
from typing import IO, Any

from attnc import libllvm

_ROOM_BYTES = 2**28  # More than any object file needs.
_EXPORTED_AND_CALLABLE = 1 | 4


class _Symbol(ctypes.Structure):
    _fields_ = (("name", c_void_p), ("address", c_uint64), ("flags", c_uint8 * 2))


def of_engine(engine: Any) -> bytes | None:
    """LLVM can only write it to a file, and ends the process if that fails half-way."""
    limit, _ = resource.getrlimit(resource.RLIMIT_FSIZE)
    if 0 <= limit < _ROOM_BYTES:
        return None
    try:
        with _roomy_file() as file:
            os.close(os.open(path := f"/dev/fd/{file.fileno()}", os.O_WRONLY))
            engine.dump_to_object_file(path)
            # Writing a file makes LLVM take over the process's signals.
            libllvm.library()["_ZN4llvm3sys18unregisterHandlersEv"]()
            file.seek(0)
            return file.read() or None
    except OSError:
        return None


def _roomy_file() -> IO[bytes]:
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("attnc"), "rb")
    disk = os.statvfs(tempfile.gettempdir())
    if disk.f_bavail * disk.f_frsize < _ROOM_BYTES:
        raise OSError("the disk is nearly full")
    return tempfile.TemporaryFile()


def load(data: bytes, imports: dict[str, int]) -> Callable[[str], int]:
    """Returns what finds a symbol's address, or 0. The code stays until the process ends."""
    _initialize_target()
    jit = c_void_p()
    if _has_failed("LLVMOrcCreateLLJIT", byref(jit), None):
        return lambda name: 0
    library = _call("LLVMOrcLLJITGetMainJITDylib", jit)
    symbols = (_Symbol * len(imports))()
    for symbol, (name, address) in zip(symbols, imports.items(), strict=True):
        symbol.name = _call("LLVMOrcLLJITMangleAndIntern", jit, name.encode())
        symbol.address, symbol.flags[0] = address, _EXPORTED_AND_CALLABLE
    defined = _call("LLVMOrcAbsoluteSymbols", symbols, c_size_t(len(symbols)))
    buffer = _call("LLVMCreateMemoryBufferWithMemoryRangeCopy", data, c_size_t(len(data)), b"")
    if _has_failed("LLVMOrcJITDylibDefine", library, defined) or _has_failed(
        "LLVMOrcLLJITAddObjectFile", jit, library, buffer
    ):
        return lambda name: 0

    def find(name: str) -> int:
        address = c_uint64()
        is_missing = _has_failed("LLVMOrcLLJITLookup", jit, byref(address), c_char_p(name.encode()))
        return 0 if is_missing else address.value

    return find


@functools.cache
def _initialize_target() -> None:
    family = "X86" if platform.machine() == "x86_64" else "AArch64"
    for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter"):
        _call(f"LLVMInitialize{family}{part}")


def _call(name: str, *arguments: Any) -> c_void_p:
    function = libllvm.library()[name]
    function.restype = c_void_p
    return c_void_p(function(*arguments))


def _has_failed(name: str, *arguments: Any) -> bool:
    if failure := _call(name, *arguments):
        _call("LLVMConsumeError", failure)
    return bool(failure)
