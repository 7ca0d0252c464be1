"""A stand-in for libcuda that runs no kernel, to test how attnc uses the driver without a GPU."""

import ctypes
import functools
from ctypes import c_char_p, c_int, c_size_t

from attnc.calls import attention, block, jit
from attnc.runtime import assembler, cuda, driver, lanes

_ANY_FUNCTION = ctypes.CFUNCTYPE(c_int, *[c_size_t] * 5)
_ERROR_NAME = ctypes.create_string_buffer(b"CUDA_ERROR_PLANTED")


class FakeDriver:
    def __init__(self, version=12080, capability=(9, 0), shared_kib=227):
        self.version, self.capability = version, capability
        self.shared_bytes = 1024 * shared_kib
        self.context = 1  # The id of the thread's.
        self.failing = {}  # Function name -> status.
        self.functions, self.launched = [], []  # The names of kernels.
        self.calls, self.modules, self._memory, self._callbacks = [], [], [], []

    def install(self, monkeypatch):
        load = ctypes.CDLL
        monkeypatch.setattr(
            ctypes, "CDLL", lambda name: self if name == "libcuda.so.1" else load(name)
        )
        monkeypatch.setattr(driver, "load", functools.cache(driver.Driver))
        monkeypatch.setattr(lanes, "on_gpu", functools.cache(lanes.Lanes))
        monkeypatch.setattr(cuda, "device", functools.cache(cuda.Device))
        monkeypatch.setattr(cuda, "_free", lambda *_: None)
        monkeypatch.setattr(assembler, "_compiler", lambda version: None)
        monkeypatch.setattr(jit, "_programs", type(jit._programs)())
        for dispatcher in (attention.dispatcher, block._dispatcher):
            monkeypatch.setattr(dispatcher, "_entries", {})
        return self

    def __getattr__(self, name):
        def call(*words):
            self.calls.append(name)
            if name not in self.failing:
                self._answer(name, *words)
            return self.failing.get(name, 0)

        self._callbacks.append(callback := _ANY_FUNCTION(call))
        setattr(self, name, ctypes.cast(callback, ctypes.CFUNCTYPE(c_int)))
        return getattr(self, name)

    def _answer(self, name, first, second, third, *_):
        if name == "cuDriverGetVersion":
            c_int.from_address(first).value = self.version
        elif name == "cuDeviceGetCount":
            c_int.from_address(first).value = 1
        elif name in ("cuCtxGetId", "cuStreamGetId"):
            c_size_t.from_address(second).value = self.context
        elif name == "cuDeviceGetAttribute":
            attributes = {
                16: 132,
                75: self.capability[0],
                76: self.capability[1],
                97: self.shared_bytes,
            }
            c_int.from_address(first).value = attributes[second & 0xFFFF]
        elif name == "cuMemAlloc_v2":
            self._memory.append(memory := ctypes.create_string_buffer(second))
            c_size_t.from_address(first).value = ctypes.addressof(memory)
        elif name in ("cuGetErrorName", "cuGetErrorString"):
            c_size_t.from_address(second).value = ctypes.addressof(_ERROR_NAME)
        elif name == "cuLibraryLoadData":
            c_size_t.from_address(first).value = 1 << 20
            self.modules.append(c_char_p(second).value.decode())
        elif name == "cuLibraryGetKernel":
            self.functions.append(c_char_p(third).value.decode())
            c_size_t.from_address(first).value = (1 << 20) + len(self.functions)
        elif name == "cuLaunchKernelEx":
            self.launched.append(self.functions[second - (1 << 20) - 1])
