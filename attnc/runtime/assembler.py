"""Turns PTX into a GPU's machine code with the driver's own compiler, and keeps that on disk.

`cuModuleLoadData` compiles PTX too, but does not give the code out, and its own cache may be off
or full. `cuLinkComplete` gives out only relocatable code, in which ptxas serialises wgmma.
"""

from __future__ import annotations

import ctypes
import functools
import re
from ctypes import byref, c_char_p, c_size_t, c_uint, c_void_p

from attnc.runtime import cache

_LIBRARY = "libnvidia-ptxjitcompiler.so.1"  # Part of the driver. It has NVIDIA's PTX compiler API.


def cubin(ptx: bytes, capability: tuple[int, int], driver_version: int) -> bytes | None:
    """None if it cannot be had, or would not be kept. The driver can still load the PTX."""
    own = f"sm_{capability[0]}{capability[1]}"
    chip = f"{own}a" if re.search(rf"^\.target {own}a\b".encode(), ptx, re.MULTILINE) else own
    slot = cache.Slot("cubin", ptx, chip, str(driver_version))
    if (entry := slot.read()) is not None:
        return bytes(entry.blobs[0])
    code = _compile(ptx, chip, driver_version) if slot.can_hold() else None
    if code is not None:
        slot.write(cache.Entry(None, [code]))
    return code


@functools.cache
def _compiler(driver_version: int) -> ctypes.CDLL | None:
    """Not one that another version of the driver has left behind."""
    major, minor = c_uint(), c_uint()
    try:
        library = ctypes.CDLL(_LIBRARY)
        library.nvPTXCompilerGetVersion(byref(major), byref(minor))
    except (OSError, AttributeError):
        return None
    return library if 1000 * major.value + 10 * minor.value == driver_version else None


def _compile(ptx: bytes, chip: str, driver_version: int) -> bytes | None:
    library, handle, size = _compiler(driver_version), c_void_p(), c_size_t()
    if library is None or library.nvPTXCompilerCreate(byref(handle), c_size_t(len(ptx)), ptx):
        return None
    try:
        options = (c_char_p * 1)(f"--gpu-name={chip}".encode())
        if library.nvPTXCompilerCompile(handle, len(options), options):
            return None
        library.nvPTXCompilerGetCompiledProgramSize(handle, byref(size))
        code = ctypes.create_string_buffer(size.value)
        return None if library.nvPTXCompilerGetCompiledProgram(handle, code) else code.raw
    finally:
        library.nvPTXCompilerDestroy(byref(handle))
