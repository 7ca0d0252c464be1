"""How each array library's arrays are read and made, and which stream its work is on.

No library is imported here: an array of one can only exist once the caller has imported it.
"""

from __future__ import annotations

import ctypes
import functools
import math
import operator
import secrets
import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from attnc.runtime import cuda, dlpack, process, threads
from attnc.runtime.view import MLIR_NAMES, DType, View, address_of, contiguous_strides, of_numpy

_HOST_ALIGNMENT = 64  # Below this, JAX would copy a result.
_SIGNIFICANT_ALIGNMENT = 16  # No code depends on more of an address than its remainder by this.

Maker = Callable[[], tuple[Any, int]]  # It gives a new array and its address.
Guard = Callable[[Sequence[Any]], list[int] | None]  # It gives the addresses of arrays that fit.


class Outline(NamedTuple):
    """What is known even of an array that has no data, as a fake or a batched tensor has none."""

    shape: tuple[int, ...]
    dtype: DType
    is_on_gpu: bool


class Library:
    """Any library that speaks DLPack. Its stream is unknown, so a call waits for the GPU."""

    has_stream = False

    def stream(self, device: int) -> int:
        return 0

    def random_seed(self) -> int:
        return secrets.randbits(63)

    def threads(self) -> tuple[int, int]:
        """How many a call on the CPU may use, and `rt.Frame.OPENMP`."""
        return threads.count(), 0

    def identify(self, arrays: Sequence[Any], signature: list[Any], addresses: list[int]) -> bool:
        """Quickly append the arrays' addresses, and all else that `view` would read or check.

        False if that cannot be done for one of them, which may be of any kind.
        """
        return False

    def guard(self, example: Sequence[Any]) -> Guard:
        """It passes only arrays that `identify` would not tell from these, and may be quicker."""
        expected: list[Any] = []
        self.identify(example, expected, [])

        def fits(arrays: Sequence[Any]) -> list[int] | None:
            signature: list[Any] = []
            addresses: list[int] = []
            is_same = self.identify(arrays, signature, addresses) and signature == expected
            return addresses if is_same else None

        return fits

    def maker(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> Maker:
        """As `empty`, for a library that can `identify`."""

        def make() -> tuple[Any, int]:
            array, view = self.empty(shape, dtype, device)
            return array, view.address

        return make

    def view(self, array: Any, name: str) -> View:
        return dlpack.read(array, name, self.stream)

    def outline(self, array: Any, name: str) -> Outline:
        view = self.view(array, name)
        return Outline(view.shape, view.dtype, view.device is not None)

    def empty(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> tuple[Any, View]:
        """An object for `finish`, and its memory."""
        size = math.prod(shape) * dtype.itemsize
        if device is None:
            raw = np.empty(size + _HOST_ALIGNMENT, np.uint8)
            start = -raw.ctypes.data % _HOST_ALIGNMENT
            view = of_numpy(raw[start : start + size].view(dtype).reshape(shape))
        else:
            memory = cuda.device(device).allocate(size)
            view = View(
                memory.address, shape, contiguous_strides(shape), dtype, device, True, memory
            )
        return view, view

    def finish(self, made: Any, like: Any) -> Any:
        """The caller's kind of array, once `made` holds its values."""
        if hasattr(like, "__array_namespace__"):
            return like.__array_namespace__().from_dlpack(dlpack.Exported(made))
        return made.as_numpy() if made.device is None else dlpack.Exported(made)

    def prepare_to_write(self, array: Any) -> None:
        if type(array).__module__.startswith("jax"):
            raise TypeError("out must be writable, and JAX arrays are not")


class _Native(Library):
    """A library that allocates its own arrays, in the order of its current stream."""

    has_stream = True

    def finish(self, made: Any, like: Any) -> Any:
        return made


class _NumPy(_Native):
    def identify(self, arrays: Sequence[Any], signature: list[Any], addresses: list[int]) -> bool:
        for array in arrays:
            if type(array) is not np.ndarray:
                return False
            signature += (array.shape, array.strides, array.dtype, array.flags.writeable)
            addresses.append(address_of(array))
        return True

    def maker(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> Maker:
        return lambda: (array := np.empty(shape, dtype), address_of(array))

    def view(self, array: Any, name: str) -> View:
        # Naming `np.ma` imports it, which takes longer than loading a kernel.
        if type(array) is not np.ndarray and isinstance(array, np.ma.MaskedArray):
            raise TypeError(f"{name} is a masked array, whose mask would be ignored")
        if array.dtype not in MLIR_NAMES:
            order = "" if array.dtype.isnative else " in this byte order"
            raise TypeError(f"{name} has the dtype {array.dtype}, which is not supported{order}")
        return of_numpy(array)

    def empty(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> tuple[Any, View]:
        array = np.empty(shape, dtype)
        return array, of_numpy(array)


class _Torch(_Native):
    """Reads the fields that DLPack would carry straight off the tensor, which is far quicker."""

    def __init__(self) -> None:
        self.torch: Any = sys.modules["torch"]
        self.theirs = {d: getattr(self.torch, d.name) for d in MLIR_NAMES}
        self.ours = {theirs: ours for ours, theirs in self.theirs.items()}
        self.plain_types = (self.torch.Tensor, self.torch.nn.Parameter)
        self.is_tracing, self.is_grad_enabled = (
            self.torch._C._is_tracing,
            self.torch.is_grad_enabled,
        )
        # Torch's threads spin for a while after each of its ops, and would compete with any others.
        openmp = getattr(ctypes.CDLL(self.torch._C.__file__), "GOMP_parallel", 0)
        self.openmp = ctypes.cast(openmp, ctypes.c_void_p).value or 0
        # The public function builds a Stream object, which takes longer than a launch.
        self.raw_stream = getattr(self.torch._C, "_cuda_getCurrentRawStream", None)

    def stream(self, device: int) -> int:
        if self.raw_stream is not None:
            return self.raw_stream(device)
        return self.torch.cuda.current_stream(device).cuda_stream

    def threads(self) -> tuple[int, int]:
        """A forked child has lost torch's threads, and would wait for them for ever."""
        return self.torch.get_num_threads(), 0 if process.forks else self.openmp

    def identify(self, arrays: Sequence[Any], signature: list[Any], addresses: list[int]) -> bool:
        records_grad = self.is_grad_enabled()
        try:
            for x in arrays:
                if (
                    type(x) not in self.plain_types
                    or x.is_neg()
                    or (records_grad and x.requires_grad)
                ):
                    return False
                addresses.append(address := x.data_ptr())
                signature += (
                    x.shape,
                    x.stride(),
                    x.dtype,
                    x.device,
                    address % _SIGNIFICANT_ALIGNMENT,
                )
        except RuntimeError:  # It is sparse, nested or wrapped.
            return False
        return 0 not in addresses and not self.is_tracing()

    def guard(self, example: Sequence[Any]) -> Guard:
        """Dynamo's compares types, dispatch keys, devices, dtypes, sizes, strides and
        `requires_grad` in one call. It passes no tensor twice, so such a call has one for each."""
        try:
            whole, each = self._dynamo_guard(*example), list(map(self._dynamo_guard, example))
        except (AttributeError, TypeError):  # It is not public, and may change.
            return super().guard(example)
        is_grad_enabled, address_of_tensor = self.is_grad_enabled, self.torch.Tensor.data_ptr
        count, records_grad = len(example), is_grad_enabled()
        widths = [x.element_size() for x in example if x.is_cuda]

        def fits(arrays: Sequence[Any]) -> list[int] | None:
            if len(arrays) != count or is_grad_enabled() is not records_grad:
                return None
            if not (whole(*arrays) or all(map(operator.call, each, arrays))):
                return None
            addresses = [*map(address_of_tensor, arrays)]
            if 0 in addresses or (widths and any(map(operator.mod, addresses, widths))):
                return None
            return addresses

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
        strides, theirs = contiguous_strides(shape), self.theirs[dtype]
        current = None if device is None else self.torch._C._cuda_getDevice

        def make() -> tuple[Any, int]:
            if current is not None and current() != device:
                return slow()
            tensor = quick(shape, strides, theirs)
            return tensor, tensor.data_ptr()

        return make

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
                f"{name} requires grad, but gradients flow only through attention and merge, and "
                "only if their first array is a torch tensor; detach it or use torch.no_grad()"
            )
        if self.is_tracing():
            raise ValueError("torch.jit.trace cannot record a call of attnc")
        dtype, device = self._dtype(array, name), array.get_device() if array.is_cuda else None
        if device is None and not array.is_cpu:
            raise ValueError(f"{name} must be on the host or an NVIDIA GPU, got {array.device}")
        plain = array.resolve_neg() if array.is_neg() else array
        shape = tuple(plain.shape)
        try:
            address = plain.data_ptr()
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


class _CuPy(_Native):
    def __init__(self) -> None:
        self.cupy: Any = sys.modules["cupy"]

    def stream(self, device: int) -> int:
        return int(self.cupy.cuda.get_current_stream(device).ptr)

    def identify(self, arrays: Sequence[Any], signature: list[Any], addresses: list[int]) -> bool:
        for x in arrays:
            if type(x) is not self.cupy.ndarray:
                return False
            addresses.append(address := x.data.ptr)
            signature += (
                x.shape,
                x.strides,
                x.dtype,
                x.device.id,
                address % _SIGNIFICANT_ALIGNMENT,
            )
        return True

    def view(self, array: Any, name: str) -> View:
        with array.device:
            return super().view(array, name)

    def empty(self, shape: tuple[int, ...], dtype: DType, device: int | None) -> tuple[Any, View]:
        with self.cupy.cuda.Device(device):
            array = self.cupy.empty(shape, dtype)
        return array, View(
            array.data.ptr, shape, contiguous_strides(shape), dtype, device, True, array
        )


NUMPY, GENERIC = _NumPy(), Library()
_torch, _cupy = functools.cache(_Torch), functools.cache(_CuPy)


@functools.cache
def library_of_type(kind: type) -> Library | None:
    if issubclass(kind, np.ndarray):
        return NUMPY
    for module, name, library in (("torch", "Tensor", _torch), ("cupy", "ndarray", _cupy)):
        if module in sys.modules and issubclass(kind, getattr(sys.modules[module], name)):
            return library()
    return GENERIC if hasattr(kind, "__dlpack__") and hasattr(kind, "__dlpack_device__") else None


def library_of(array: Any, name: str) -> Library:
    kind: Any = type(array)
    library = library_of_type(kind)
    if library is None:
        raise TypeError(f"{name} must be a NumPy array or support DLPack, got {kind.__name__}")
    return library
