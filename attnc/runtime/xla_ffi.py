"""Lets XLA call a Python function on its buffers, by the C structures of its FFI."""

from __future__ import annotations

import contextlib
import ctypes
from collections.abc import Callable
from ctypes import POINTER, c_char_p, c_int, c_int64, c_size_t, c_void_p
from typing import Any

from attnc.runtime.view import DTYPES, View, contiguous_strides

_VERSION = 0, 3  # Of the structures below. Later minor versions only add to them.
_METADATA_EXTENSION, _INVALID_ARGUMENT, _RESOURCE_EXHAUSTED = 1, 3, 8
_ALIGNMENT, _XLA_ALIGNMENT = 256, 16  # What a workspace needs, and the most that XLA will promise.
_ELEMENTS = ("i1", "i8", "i16", "i32", "i64", "ui8", "ui16", "ui32", "ui64", "f16", "f32", "f64")
_LATER_ELEMENTS = ((16, "bf16"), (19, "f8E5M2"), (20, "f8E4M3FN"))
_DTYPES = {code: DTYPES[name] for code, name in (*enumerate(_ELEMENTS, 1), *_LATER_ELEMENTS)}


def _structure(**fields: Any) -> Any:
    """Most begin with their own size, and with a list of extensions."""
    members = [("struct_size", c_size_t), ("extension", c_void_p), *fields.items()]
    return type("Structure", (ctypes.Structure,), {"_fields_": members})


def _plain(**fields: Any) -> Any:
    return type("Structure", (ctypes.Structure,), {"_fields_": list(fields.items())})


_Function = ctypes.CFUNCTYPE(c_void_p, c_void_p)  # It gives an error, or null.
_Version = _structure(major=c_int, minor=c_int)
_Metadata = _plain(struct_size=c_size_t, version=_Version, traits=ctypes.c_uint32)
_Extension = _plain(struct_size=c_size_t, type=c_int, next=c_void_p, metadata=POINTER(_Metadata))
_Api = _structure(
    version=_Version,
    internal=c_void_p,
    create_error=_Function,
    _1=c_void_p,
    destroy_error=_Function,
    _3=c_void_p,
    get_stream=_Function,
    _5_to_8=c_void_p * 4,
    allocate=_Function,
    free=_Function,
    _11_to_16=c_void_p * 6,
    get_device=_Function,
)
_Buffer = _structure(dtype=c_int, data=c_void_p, rank=c_int64, sizes=POINTER(c_int64))
_Buffers = _structure(count=c_int64, types=c_void_p, items=POINTER(POINTER(_Buffer)))
_Text = _plain(start=c_void_p, length=c_size_t)
_Texts = _structure(count=c_int64, types=c_void_p, names=c_void_p, items=POINTER(POINTER(_Text)))
_Frame = _structure(
    api=POINTER(_Api),
    context=c_void_p,
    stage=c_int,
    inputs=_Buffers,
    results=_Buffers,
    attrs=_Texts,
)
# The arguments of the API's functions.
_NewError, _OldError = _structure(message=c_char_p, code=c_int), _structure(error=c_void_p)
_Stream = _structure(context=c_void_p, stream=c_void_p)
_Device = _structure(context=c_void_p, device=ctypes.c_int32)
_Allocation = _structure(context=c_void_p, size=c_size_t, alignment=c_size_t, data=c_void_p)
_Freeing = _structure(context=c_void_p, size=c_size_t, data=c_void_p)


def _filled(kind: Any, **fields: Any) -> Any:
    last = getattr(kind, kind._fields_[-1][0])
    return kind(struct_size=last.offset + last.size, **fields)


class Call:
    """One run of a custom call whose only attribute is a `text`. It ends with the handler."""

    def __init__(self, frame: Any, is_on_gpu: bool) -> None:
        self._api, self._context, self._scratch = frame.api[0], frame.context, list[Any]()
        self.device = self._ask("get_device", _Device).device if is_on_gpu else None
        self.stream = (self._ask("get_stream", _Stream).stream or 0) if is_on_gpu else 0
        self.inputs, self.results = (self._views(x) for x in (frame.inputs, frame.results))
        text = frame.attrs.items[0][0]
        self.text = ctypes.string_at(text.start, text.length).decode()

    def _views(self, buffers: Any) -> list[View]:
        def view(buffer: Any) -> View:
            shape, dtype = tuple(buffer.sizes[: buffer.rank]), _DTYPES[buffer.dtype]
            strides = contiguous_strides(shape)
            return View(buffer.data or 0, shape, strides, dtype, self.device, True, None)

        return [view(x[0]) for x in buffers.items[: buffers.count]]

    def _ask(self, function: str, kind: Any, **fields: Any) -> Any:
        arguments = _filled(kind, context=self._context, **fields)
        if error := getattr(self._api, function)(ctypes.byref(arguments)):
            self._api.destroy_error(ctypes.byref(_filled(_OldError, error=error)))
            failure = MemoryError if kind is _Allocation else RuntimeError
            raise failure(f"XLA refused {function} {fields}")
        return arguments

    def scratch(self, size_bytes: int) -> int:
        """The address of GPU memory for the work that this call puts on its stream."""
        size = size_bytes + _ALIGNMENT
        memory = self._ask("allocate", _Allocation, size=size, alignment=_XLA_ALIGNMENT)
        self._scratch.append(memory)
        return memory.data + -memory.data % _ALIGNMENT

    def close(self) -> None:
        for memory in self._scratch:
            self._ask("free", _Freeing, size=memory.size, data=memory.data)


def handler(run: Callable[[Call], None], is_on_gpu: bool) -> Any:
    """A C function for XLA to call. What `run` raises becomes XLA's error."""

    def handle(address: int) -> int | None:
        frame = _Frame.from_address(address)
        extension = frame.extension and _Extension.from_address(frame.extension)
        if extension and extension.type == _METADATA_EXTENSION:
            metadata, (major, minor) = extension.metadata[0], _VERSION
            metadata.version, metadata.traits = _filled(_Version, major=major, minor=minor), 0
            return None
        try:
            with contextlib.closing(Call(frame, is_on_gpu)) as call:
                run(call)
        except BaseException as failure:  # ctypes would drop it, and XLA would use the results.
            code = _RESOURCE_EXHAUSTED if isinstance(failure, MemoryError) else _INVALID_ARGUMENT
            message = f"attnc: {type(failure).__name__}: {failure}".encode(errors="replace")
            error = _filled(_NewError, message=message, code=code)
            return frame.api[0].create_error(ctypes.byref(error))
        return None

    function = _Function(handle)
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(function))  # XLA keeps it for ever.
    return function
