"""Reads and offers arrays through DLPack."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import Any

import numpy as np

from attnc.runtime.view import MLIR_NAMES, DType, View, contiguous_strides

_CPU, _CUDA, _CUDA_HOST, _CUDA_MANAGED = 1, 2, 3, 13
_READ_ONLY, _IS_COPIED = 1, 2  # Flags.
_VERSION = (1, 0)  # Another major version may lay out all that follows the deleter differently.


def _code(dtype: DType) -> int:
    named = {"bfloat16": 4, "float8_e4m3fn": 10, "float8_e5m2": 12}
    return named.get(dtype.name) or {"i": 0, "u": 1, "f": 2, "b": 6}[dtype.kind]


_DTYPES = {(_code(dtype), 8 * dtype.itemsize, 1): dtype for dtype in MLIR_NAMES}
# Each dtype's DLDataType, as one number.
CODES = {dtype: code | bits << 8 | lanes << 16 for (code, bits, lanes), dtype in _DTYPES.items()}
_TENSOR_FROM_OBJECT = 5  # The word of a DLPackExchangeAPI.


def device_word(device: int | None) -> int:
    """The DLDevice of a GPU or the host, as one number."""
    return _CPU if device is None else _CUDA | device << 32


def exporter(kind: type) -> int:
    """The address of a type's `dltensor_from_py_object_no_sync`, or 0 if it offers none."""
    if (capsule := getattr(kind, "__dlpack_c_exchange_api__", None)) is None:
        return 0
    table = (ctypes.c_size_t * (_TENSOR_FROM_OBJECT + 1)).from_address(pointer_in(capsule))
    return table[_TENSOR_FROM_OBJECT] if table[0] % 2**32 == _VERSION[0] else 0


class _Tensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_size_t),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("rank", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


class _VersionedTensor(ctypes.Structure):
    _fields_ = (
        ("version", ctypes.c_uint32 * 2),
        ("manager", ctypes.c_void_p * 2),
        ("flags", ctypes.c_uint64),
        ("tensor", _Tensor),
    )


_capsule_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(
    ("PyCapsule_GetName", ctypes.pythonapi)
)
_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def pointer_in(capsule: object) -> int:
    return _capsule_pointer(capsule, _capsule_name(capsule))


def _open(capsule: object) -> tuple[_Tensor, int]:
    """The tensor and its flags. The capsule stays unconsumed, so it frees the tensor itself."""
    pointer = pointer_in(capsule)
    if _capsule_name(capsule) == b"dltensor_versioned":
        managed = _VersionedTensor.from_address(pointer)
        if managed.version[0] != _VERSION[0]:
            raise ValueError(
                f"it has DLPack version {managed.version[0]}, and attnc reads version 1"
            )
        return managed.tensor, managed.flags
    if _capsule_name(capsule) != b"dltensor":
        raise ValueError(f"its capsule has the name {_capsule_name(capsule)!r}")
    return _Tensor.from_address(pointer), 0


def _export(array: Any, stream_on: Callable[[int], int]) -> tuple[int | None, object]:
    kind, number = array.__dlpack_device__()
    if kind not in (_CPU, _CUDA, _CUDA_HOST, _CUDA_MANAGED):
        raise ValueError(f"it is on neither the host nor an NVIDIA GPU, but on {kind!r}")
    device = int(number) if kind in (_CUDA, _CUDA_MANAGED) else None
    # DLPack spells the default stream as 1.
    options = {} if device is None else {"stream": stream_on(device) or 1}
    try:
        return device, array.__dlpack__(max_version=_VERSION, **options)
    except TypeError:  # It predates version 1.
        return device, array.__dlpack__(**options)


def read(array: Any, name: str, stream_on: Callable[[int], int]) -> View:
    """The array's library makes the device's stream wait until the data is ready."""
    try:
        device, capsule = _export(array, stream_on)
        tensor, flags = _open(capsule)
    except Exception as failure:
        raise ValueError(f"{name} cannot be read through DLPack: {failure}") from failure
    if (tensor.device_type in (_CUDA, _CUDA_MANAGED)) != (device is not None):
        raise ValueError(f"{name} is exported from another device than it says it is on")
    dtype = _DTYPES.get((tensor.code, tensor.bits, tensor.lanes))
    if dtype is None:
        raise TypeError(
            f"{name} has the dtype {getattr(array, 'dtype', '?')}, which is not supported"
        )
    shape = tuple(tensor.shape[: tensor.rank])
    strides = tuple(tensor.strides[: tensor.rank]) if tensor.strides else contiguous_strides(shape)
    address = tensor.data + tensor.byte_offset
    is_writable = not flags & (_READ_ONLY | _IS_COPIED)  # A write to a copy would be lost.
    return View(address, shape, strides, dtype, device, is_writable, capsule)


class Exported:
    """A finished result that any library can adopt with its `from_dlpack`."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.shape, self.dtype = view.shape, view.dtype

    def __dlpack_device__(self) -> tuple[int, int]:
        return (_CPU, 0) if self._view.device is None else (_CUDA, self._view.device)

    def __dlpack__(
        self,
        *,
        stream: Any = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        """NumPy makes the capsule and manages its lifetime; it only has the labels wrong."""
        if copy or tuple(dl_device or self.__dlpack_device__()) != self.__dlpack_device__():
            raise BufferError("a result of attnc can only be shared where it lies, not copied")
        bits = self._view.as_numpy().view(np.dtype(f"u{self.dtype.itemsize}"))
        capsule = bits.__dlpack__(max_version=max_version)
        tensor, _flags = _open(capsule)
        tensor.device_type, tensor.device_id = self.__dlpack_device__()
        tensor.code = _code(self.dtype)
        if 0 in self.shape:
            tensor.data = self._view.address
        return capsule
