"""PyTorch's tensors, streams and threads."""

from __future__ import annotations

import ctypes
import functools
import operator
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any

from attnc.runtime import process
from attnc.runtime.libraries.base import SIGNIFICANT_ALIGNMENT, Guard, Maker, Native, Outline
from attnc.runtime.view import MLIR_NAMES, DType, View, contiguous_strides

_OPENMP_SOFT_PAUSE = 1


def _openmp(torch_library: str) -> int:
    """Torch's threads spin for a while after each of its ops, and would compete with any others.

    Once they have started, a forked child waits for them for ever. So they end before a fork.
    """
    library = ctypes.CDLL(torch_library)
    if hasattr(library, "omp_pause_resource_all"):
        os.register_at_fork(before=lambda: library.omp_pause_resource_all(_OPENMP_SOFT_PAUSE))
    return ctypes.cast(getattr(library, "GOMP_parallel", 0), ctypes.c_void_p).value or 0


class Torch(Native):
    """Reads the fields that DLPack would carry straight off the tensor, which is far quicker."""

    def __init__(self) -> None:
        torch: Any = sys.modules["torch"]
        self.torch = torch
        self.theirs = {d: getattr(self.torch, d.name) for d in MLIR_NAMES}
        self.ours = {theirs: ours for ours, theirs in self.theirs.items()}
        self.plain_types = (self.torch.Tensor, self.torch.nn.Parameter)
        self.is_tracing, self.is_grad_enabled = torch._C._is_tracing, torch.is_grad_enabled
        self.address_of = torch.Tensor.data_ptr
        self.openmp = _openmp(torch._C.__file__)
        # The public function builds a Stream object, which takes longer than a launch.
        self.raw_stream = getattr(self.torch._C, "_cuda_getCurrentRawStream", None)

    def stream(self, device: int) -> int:
        if self.raw_stream is not None:
            return self.raw_stream(device)
        return self.torch.cuda.current_stream(device).cuda_stream

    def stream_of(self, device: int) -> Callable[[], int]:
        return functools.partial(self.raw_stream or self.stream, device)

    def threads(self) -> tuple[int, int]:
        """A forked child cannot be sure that torch's threads ended before the fork."""
        return self.torch.get_num_threads(), 0 if process.forks else self.openmp

    def identify(self, arrays: Sequence[Any], signature: list[Any], addresses: list[int]) -> bool:
        records_grad = self.is_grad_enabled()
        try:
            for x in arrays:
                if type(x) not in self.plain_types or x.is_neg():
                    return False
                if records_grad and x.requires_grad:
                    return False
                addresses.append(x.data_ptr())
                alignment = addresses[-1] % SIGNIFICANT_ALIGNMENT
                signature += (x.shape, x.stride(), x.dtype, x.device, alignment)
        except RuntimeError:  # It is sparse, nested or wrapped.
            return False
        return 0 not in addresses and not self.is_tracing()

    def guard(self, example: Sequence[Any]) -> Guard:
        """Dynamo's compares types, dispatch keys, devices, dtypes, sizes, strides and
        `requires_grad` in one call. It passes no tensor twice, so such a call has one for each.
        On a nested tensor it would end the process."""
        try:
            whole, each = self._dynamo_guard(*example), list(map(self._dynamo_guard, example))
        except (AttributeError, TypeError):  # It is not public, and may change.
            return super().guard(example)
        count, plain_types, is_grad_enabled = len(example), self.plain_types, self.is_grad_enabled
        needs_grad = any(x.requires_grad for x in example)

        def fits(arrays: Sequence[Any]) -> bool:
            if len(arrays) != count or (needs_grad and is_grad_enabled()):
                return False
            for x in arrays:
                if type(x) not in plain_types or x.is_nested:
                    return False
            return whole(*arrays) or all(map(operator.call, each, arrays))

        return fits

    def _dynamo_guard(self, *tensors: Any) -> Callable[..., bool]:
        return self.torch._C._dynamo.guards.TensorGuards(
            *tensors,
            dynamic_dims_sizes=[list(x.shape) for x in tensors],
            dynamic_dims_strides=[list(x.stride()) for x in tensors],
        ).check

    def maker(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> Maker:
        """Inductor's functions skip the dispatcher, which takes most of the time of `empty`."""
        name = "_empty_strided_cpu" if device is None else "_empty_strided_cuda"
        quick = getattr(self.torch._C._dynamo.guards, name, None)
        slow = super().maker(shape, dtype, device)
        if quick is None or 0 in shape:
            return slow
        make = functools.partial(quick, shape, contiguous_strides(shape), self.theirs[dtype])
        if device is None:
            return make
        current = self.torch._C._cuda_getDevice
        return lambda: make() if current() == device else slow()

    def _dtype(self, array: Any, name: str) -> DType:
        if type(array).__name__ == "CausalBias":  # A tensor in name only: its memory is never set.
            raise TypeError(
                f"{name} cannot be a CausalBias; use causal='top_left' or 'bottom_right'"
            )
        if array.layout is not self.torch.strided or array.is_nested:
            raise TypeError(f"{name} must be a dense tensor, not a sparse or nested one")
        if (dtype := self.ours.get(array.dtype)) is None:
            raise TypeError(f"{name} has the dtype {array.dtype}, which is not supported")
        return dtype

    def outline(self, array: Any, name: str) -> Outline:
        dtype = self._dtype(array, name)
        return Outline(tuple(array.shape), dtype, array.is_cuda)

    def view(self, array: Any, name: str) -> View:
        if array.requires_grad and self.is_grad_enabled():
            raise ValueError(
                f"{name} requires grad, but gradients flow only through attention, merge and "
                "fused_attention, and only if their first array is a torch tensor; detach it or "
                "use torch.no_grad()"
            )
        if self.is_tracing():
            raise ValueError("torch.jit.trace cannot record a call of attnc")
        dtype, device = self._dtype(array, name), array.get_device() if array.is_cuda else None
        if device is None and not array.is_cpu:
            raise ValueError(f"{name} must be on the host or an NVIDIA GPU, got {array.device}")
        plain = array.resolve_neg() if array.is_neg() else array
        shape = tuple(plain.shape)
        try:
            address = plain.untyped_storage().data_ptr() and plain.data_ptr()
        except RuntimeError:
            address = 0
        if not address and 0 not in shape:
            raise TypeError(
                f"{name} has no data, as a fake or wrapped tensor has none "
                "(for batched gradients, use torch.func)"
            )
        return View(address, shape, plain.stride(), dtype, device, plain is array, plain)

    def empty(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> tuple[Any, View]:
        place = "cpu" if device is None else device
        tensor = self.torch.empty(shape, dtype=self.theirs[dtype], device=place)
        return tensor, View(tensor.data_ptr(), shape, tensor.stride(), dtype, device, True, tensor)

    def random_seed(self) -> int:
        return int(self.torch.randint(2**63 - 1, (), device="cpu"))

    def prepare_to_write(self, array: Any) -> None:
        self.torch.autograd.graph.increment_version(array)
