"""Has LLVM's C API compile a module to an object file, and load one into this process."""

from __future__ import annotations

import ctypes
import functools
import itertools
import platform
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from ctypes import byref, c_char_p, c_size_t, c_uint8, c_uint64, c_void_p
from typing import Any

from attnc import libllvm
from attnc.errors import CompileError

_EXPORTED_AND_CALLABLE = 1 | 4
_DEFAULT_LEVEL, _POSITION_INDEPENDENT, _SMALL_CODE_MODEL, _OBJECT_FILE = 2, 2, 3, 1
_CACHE_LINE = 64
_OF_THE_FUNCTION = -1  # In place of the number of an argument that has an attribute.
# All that vectorised code needs of LLVM's optimiser, in a quarter of the time.
_TIDYING = b"early-cse,instcombine<no-verify-fixpoint>,loop-mssa(loop-rotate,licm),simplifycfg"


class _Symbol(ctypes.Structure):
    _fields_ = (("name", c_void_p), ("address", c_uint64), ("flags", c_uint8 * 2))


def compile_for_host(
    llvm_ir: str, vectorised: Sequence[str], constants: Mapping[str, bytes]
) -> bytes:
    """The object file. Each of the `constants` is an array of that name, which ends in a zero.

    The functions that are named as `vectorised` are spared `-O2`.
    """
    text, machine = llvm_ir.encode(), _host_machine()
    module, code, message = c_void_p(), c_void_p(), c_char_p()
    with ExitStack() as owned:

        def own(kind: str, thing: c_void_p) -> c_void_p:
            owned.callback(_call, f"LLVM{kind}", thing)
            return thing

        def require(status: c_void_p) -> None:
            if ctypes.c_int(status.value or 0).value:
                raise CompileError(f"LLVM cannot compile the host's code: {message.value!r}")

        context = own("ContextDispose", _call("LLVMContextCreate"))
        source = own("DisposeMemoryBuffer", _buffer(text))
        require(_call("LLVMParseIRInContext2", context, source, byref(module), byref(message)))
        own("DisposeModule", module)
        _call("LLVMSetTarget", module, own("DisposeMessage", _call("LLVMGetDefaultTargetTriple")))
        layout = own("DisposeTargetData", _call("LLVMCreateTargetDataLayout", machine))
        _call("LLVMSetModuleDataLayout", module, layout)
        options = own("DisposePassBuilderOptions", _call("LLVMCreatePassBuilderOptions"))
        _call("LLVMPassBuilderOptionsSetSLPVectorization", options, 1)
        for name, data in constants.items():
            _define(module, context, name, data)
        _optimise(module, vectorised, context, machine, options)
        outputs = _OBJECT_FILE, byref(message), byref(code)
        require(_call("LLVMTargetMachineEmitToMemoryBuffer", machine, module, *outputs))
        own("DisposeMemoryBuffer", code)
        size = _call("LLVMGetBufferSize", code).value or 0
        return ctypes.string_at(_call("LLVMGetBufferStart", code), size)


def _define(module: c_void_p, context: c_void_p, name: str, data: bytes) -> None:
    array = _call("LLVMConstStringInContext2", context, data, c_size_t(len(data)), 0)
    defined = _call("LLVMAddGlobal", module, _call("LLVMTypeOf", array), name.encode())
    _call("LLVMSetInitializer", defined, array)
    _call("LLVMSetGlobalConstant", defined, 1)
    _call("LLVMSetAlignment", defined, _CACHE_LINE)


def _optimise(
    module: c_void_p, vectorised: Sequence[str], context: c_void_p, *how: c_void_p
) -> None:
    """`how` is a machine and options. LLVM's pipelines pass over a function that is `optnone`."""

    def find(name: str) -> c_void_p:
        return _call("LLVMGetNamedFunction", module, name.encode())

    light = [name for name in vectorised if find(name) and not _is_spared(find(name))]
    marks = [_attribute_kind(name) for name in (b"noinline", b"optnone")]
    for name, kind in itertools.product(light, marks):
        mark = _call("LLVMCreateEnumAttribute", context, kind, c_uint64(0))
        _call("LLVMAddAttributeAtIndex", find(name), _OF_THE_FUNCTION, mark)
    has_failed = _has_failed("LLVMRunPasses", module, b"default<O2>", *how)
    for function in filter(None, map(find, light)):  # It has erased any that are unused.
        for kind in marks:
            _call("LLVMRemoveEnumAttributeAtIndex", function, _OF_THE_FUNCTION, kind)
        has_failed |= _has_failed("LLVMRunPassesOnFunction", function, _TIDYING, *how)
    if has_failed:
        raise CompileError("LLVM cannot run its passes")


def _attribute_kind(name: bytes) -> ctypes.c_uint:
    return ctypes.c_uint(
        _call("LLVMGetEnumAttributeKindForName", name, c_size_t(len(name))).value or 0
    )


def _is_spared(function: c_void_p) -> bool:
    kind = _attribute_kind(b"optnone")
    return bool(_call("LLVMGetEnumAttributeAtIndex", function, _OF_THE_FUNCTION, kind))


@functools.cache
def _host_machine() -> c_void_p:
    _initialize_target()
    triple, target = _call("LLVMGetDefaultTargetTriple"), c_void_p()
    _call("LLVMGetTargetFromTriple", triple, byref(target), None)
    chip = _call("LLVMGetHostCPUName"), _call("LLVMGetHostCPUFeatures")
    choices = _DEFAULT_LEVEL, _POSITION_INDEPENDENT, _SMALL_CODE_MODEL
    return _call("LLVMCreateTargetMachine", target, triple, *chip, *choices)


def _buffer(data: bytes) -> c_void_p:
    return _call("LLVMCreateMemoryBufferWithMemoryRangeCopy", data, c_size_t(len(data)), b"")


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
    if _has_failed("LLVMOrcJITDylibDefine", library, defined) or _has_failed(
        "LLVMOrcLLJITAddObjectFile", jit, library, _buffer(data)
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
    for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"):
        _call(f"LLVMInitialize{family}{part}")


def _call(name: str, *arguments: Any) -> c_void_p:
    function = libllvm.library()[name]
    function.restype = c_void_p
    return c_void_p(function(*arguments))


def _has_failed(name: str, *arguments: Any) -> bool:
    if failure := _call(name, *arguments):
        _call("LLVMConsumeError", failure)
    return bool(failure)
