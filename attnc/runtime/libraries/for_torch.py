"""PyTorch's tensors, streams and threads. Import this only once torch is loaded."""

from __future__ import annotations

import ctypes
import functools
import os
import sys
from collections.abc import Callable
from typing import Any

from attnc.runtime import dlpack, process
from attnc.runtime.libraries import torch_internals
from attnc.runtime.libraries.base import Maker, Native, Outline
from attnc.runtime.libraries.torch_internals import is_jit_tracing
from attnc.runtime.view import MLIR_NAMES, DType, Shape, View

torch: Any = sys.modules["torch"]
PLAIN_TYPES = frozenset((torch.Tensor, torch.nn.Parameter))
_OPENMP_SOFT_PAUSE = 1
_THEIRS = {dtype: getattr(torch, dtype.name) for dtype in MLIR_NAMES}
_OURS = {theirs: ours for ours, theirs in _THEIRS.items()}
_is_grad_enabled, _thread_count = torch.is_grad_enabled, torch.get_num_threads


def _openmp() -> int:
    """Torch's threads spin for a while after each of its ops, and would compete with any others.

    Once they have started, a forked child waits for them for ever. So they end before a fork.
    """
    library = ctypes.CDLL(torch_internals.native_library)
    if hasattr(library, "omp_pause_resource_all"):
        os.register_at_fork(before=lambda: library.omp_pause_resource_all(_OPENMP_SOFT_PAUSE))
    return ctypes.cast(getattr(library, "GOMP_parallel", 0), ctypes.c_void_p).value or 0


class Torch(Native):
    address_of = staticmethod(torch.Tensor.data_ptr)

    def __init__(self) -> None:
        self._openmp = _openmp()

    @functools.cached_property
    def stream(self) -> Any:
        return torch_internals.current_stream()

    def threads(self, first: int, last: int) -> Callable[[], tuple[int, ...]]:
        """A forked child cannot be sure that torch's threads ended before the fork."""
        openmp = self._openmp
        return lambda: (first, _thread_count(), 0 if process.forks else openmp, last)

    def reader(self, kind: type) -> tuple[int, Any] | None:
        export = kind in PLAIN_TYPES and dlpack.exporter(kind)
        return (export, _readable_bytes) if export else None

    def _dtype(self, array: Any, name: str) -> DType:
        if type(array).__name__ == "CausalBias":  # A tensor in name only: its memory is never set.
            raise TypeError(
                f"{name} cannot be a CausalBias; use causal='top_left' or 'bottom_right'"
            )
        if array.layout is not torch.strided or array.is_nested:
            raise TypeError(f"{name} must be a dense tensor, not a sparse or nested one")
        if (dtype := _OURS.get(array.dtype)) is None:
            raise TypeError(f"{name} has the dtype {array.dtype}, which is not supported")
        return dtype

    def outline(self, array: Any, name: str) -> Outline:
        dtype = self._dtype(array, name)
        return Outline(tuple(array.shape), dtype, array.is_cuda)

    def view(self, array: Any, name: str) -> View:
        if array.requires_grad and _is_grad_enabled():
            raise ValueError(
                f"{name} requires grad, but gradients flow only through attention, merge and "
                "fused_attention, and only if their first array is a torch tensor; detach it or "
                "use torch.no_grad()"
            )
        if is_jit_tracing():
            raise ValueError("torch.jit.trace cannot record a call of attnc")
        dtype, device = self._dtype(array, name), array.get_device() if array.is_cuda else None
        if device is None and not array.is_cpu:
            raise ValueError(f"{name} must be on the host or an NVIDIA GPU, got {array.device}")
        _check_storage(array, name)
        plain = array.resolve_neg()
        shape, is_own = tuple(plain.shape), plain is array
        return View(plain.data_ptr(), shape, plain.stride(), dtype, device, is_own, plain)

    def maker(self, dtype: DType, device: int | None) -> Maker:
        theirs = _THEIRS[dtype]
        if device is None:
            on_cpu = torch_internals.empty_on_cpu
            return lambda shape, strides: on_cpu(shape, strides, theirs)
        on_gpu, current_gpu = torch_internals.empty_on_current_gpu, torch_internals.current_gpu()

        def make(shape: Shape, strides: Shape) -> Any:
            if current_gpu() == device:
                return on_gpu(shape, strides, theirs)
            return torch.empty_strided(shape, strides, dtype=theirs, device=device)

        return make

    def random_seed(self) -> int:
        return int(torch.randint(2**63 - 1, (), device="cpu"))

    def prepare_to_write(self, array: Any) -> None:
        torch.autograd.graph.increment_version(array)


def _readable_bytes(array: Any) -> int | None:
    """From its first element on. None for a tensor of which DLPack would not tell the whole
    truth."""
    if array.is_neg() or (array.requires_grad and _is_grad_enabled()) or is_jit_tracing():
        return None
    try:
        size_bytes = array.untyped_storage().nbytes()
    except RuntimeError:  # It is sparse, nested or wrapped.
        return None
    if offset := array.storage_offset():
        size_bytes -= offset * array.itemsize
    return size_bytes if size_bytes > 0 else 0


def _check_storage(array: Any, name: str) -> None:
    if not array.numel():
        return
    try:
        storage = array.untyped_storage()
        size_bytes, address = storage.nbytes(), storage.data_ptr()
    except RuntimeError:
        size_bytes, address = 1, 0
    if size_bytes and not address:
        raise TypeError(
            f"{name} has no data, as a fake or wrapped tensor has none "
            "(for batched gradients, use torch.func)"
        )
    reach = sum((size - 1) * step for size, step in zip(array.shape, array.stride(), strict=True))
    if (array.storage_offset() + reach + 1) * array.itemsize > size_bytes:
        raise ValueError(f"{name} has no data: its storage was freed or cut short")
