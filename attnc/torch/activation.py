"""`attnc.torch.activate`: sends PyTorch's own scaled_dot_product_attention to attnc."""

from __future__ import annotations

import threading
from typing import Any

import torch
from torch.backends import cuda as back_ends

from attnc.api.attention import scaled_dot_product_attention
from attnc.runtime.libraries import torch_internals
from attnc.runtime.libraries.torch_internals import is_flash_enabled

# Inference mode skips the autograd keys. Other devices keep PyTorch's kernels.
_DISPATCH_KEYS = ("CPU", "AutogradCPU", "CUDA", "AutogradCUDA")
# Beneath this key, torch.func cannot take an `autograd.Function`.
_TRANSFORM_KEY = "FuncTorchDynamicLayerFrontMode"
_SDPA = torch.ops.aten.scaled_dot_product_attention.default
_CACHE_TAG = "+attnc"


class Activation:
    """The handle that `activate` gives. attnc stays active until every handle is removed."""

    def remove(self) -> None:
        """Undo the call of `activate` that gave this handle. A second call does nothing."""
        _switch.release(self)

    def __enter__(self) -> Activation:
        _switch.hold(self)
        return self

    def __exit__(self, *_: object) -> None:
        self.remove()


def activate() -> Activation:
    """Send `torch.nn.functional.scaled_dot_product_attention` to attnc, in the whole process.

    It holds for tensors on the CPU and on NVIDIA GPUs, however the function was imported, and in
    what `torch.compile` compiles meanwhile. A call that asks for PyTorch's math back end alone
    still gets that. Use the result in a `with` statement, or call its `remove()`, to undo it.
    """
    return Activation().__enter__()


class _Switch:
    """Keeps attnc registered with PyTorch for as long as any handle is held."""

    def __init__(self) -> None:
        self._lock, self._handles = threading.Lock(), set[Activation]()

    def hold(self, handle: Activation) -> None:
        with self._lock:
            if not self._handles:
                self._register()
            self._handles.add(handle)

    def release(self, handle: Activation) -> None:
        with self._lock:
            if self._handles == {handle}:
                self._unregister()
            self._handles.discard(handle)

    def _register(self) -> None:
        self._pytorch_jagged = torch_internals.swap_jagged_sdpa(self._attend_jagged)
        self._pytorch_transformed = torch.library.get_kernel(_SDPA, _TRANSFORM_KEY)
        self._library = torch.library.Library("aten", "IMPL")
        self._library.impl(_SDPA, self._attend_transformed, _TRANSFORM_KEY, with_keyset=True)
        for key in _DISPATCH_KEYS:
            self._library.impl(_SDPA, _attend, key)
        torch_internals.forget_sdpa_dispatch()
        # The compiler's disk cache goes by Dynamo's graph, which is the same with attnc or without.
        torch.compiler.config.cache_key_tag += _CACHE_TAG

    def _unregister(self) -> None:
        config = torch.compiler.config
        config.cache_key_tag = config.cache_key_tag.removesuffix(_CACHE_TAG)
        torch_internals.remove_kernels(self._library)
        torch_internals.forget_sdpa_dispatch()
        torch_internals.swap_jagged_sdpa(self._pytorch_jagged)

    def _attend_transformed(self, keys: Any, query: Any, *others: Any, **options: Any) -> Any:
        if _asks_for_math() or not (query.is_cpu or query.is_cuda):
            return self._pytorch_transformed.call_boxed(keys, query, *others, **options)
        return scaled_dot_product_attention(query, *others, **options)

    def _attend_jagged(self, *arguments: Any, **options: Any) -> Any:
        function = self._pytorch_jagged if _asks_for_math() else scaled_dot_product_attention
        return function(*arguments, **options)


def _attend(*arguments: Any, **options: Any) -> Any:
    if not is_flash_enabled() and _asks_for_math():
        return _SDPA.decompose(*arguments, **options)
    return scaled_dot_product_attention(*arguments, **options)


def _asks_for_math() -> bool:
    """Whether all the fused back ends are off, as under `sdpa_kernel(SDPBackend.MATH)`."""
    return not (
        is_flash_enabled() or back_ends.mem_efficient_sdp_enabled() or back_ends.cudnn_sdp_enabled()
    )


_switch = _Switch()
