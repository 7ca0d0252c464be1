"""Every private name of torch's that attnc uses. Import this only once torch is loaded.

Each has no public equivalent, or one that takes longer than a small attention call does.
"""

from __future__ import annotations

import functools
import importlib
import sys
from typing import Any

_torch: Any = sys.modules["torch"]


def find(path: str) -> Any:
    """The attribute at this dotted path from `torch`, or an error that says what to do."""
    try:
        return functools.reduce(getattr, path.split("."), _torch)
    except AttributeError:
        raise ImportError(
            f"attnc does not support torch {_torch.__version__}, which has no torch.{path}; "
            "it is tested with torch 2.11 to 2.13"
        ) from None


# Whether anything would see or change a call.
count_dispatch_modes = find("_C._len_torch_dispatch_stack")
is_in_function_mode = find("_C._is_torch_function_mode_enabled")
is_in_func_transform = find("_C._are_functorch_transforms_active")
is_any_autocast_enabled = find("_C._is_any_autocast_enabled")
is_jit_tracing = find("_C._is_tracing")
wants_determinism = find("_C._get_deterministic_algorithms")
forward_ad = find("autograd.forward_ad")
find("autograd.forward_ad._current_level")
set_grad_enabled = find("_C._set_grad_enabled")

# A tensor that has outlived its torch.func transform, as a plain one.
unwrap_if_dead = find("_C._functorch.unwrap_if_dead")
outside_func_transforms = find("_C._DisableFuncTorch")
without_subclasses = find("_C.DisableTorchFunctionSubclass")
# Inductor's allocators, which skip the dispatcher.
empty_on_cpu = find("_C._dynamo.guards._empty_strided_cpu")
empty_on_current_gpu = find("_C._dynamo.guards._empty_strided_cuda")
native_library = find("_C.__file__")


def is_in_forward_mode() -> bool:
    """Whether forward-mode differentiation is on."""
    return forward_ad._current_level >= 0


def activation_memory_budget() -> float:
    """Only for code that Dynamo traces."""
    return _torch._functorch.config.activation_memory_budget


def graph_break(reason: str) -> None:
    _torch._dynamo.graph_break(msg=reason)


# These exist only in some builds, or once their module is loaded.


def current_gpu() -> Any:
    """The function that gives its number."""
    return find("_C._cuda_getDevice")


def current_stream() -> Any:
    """The function that gives a GPU's, as the driver's handle."""
    return find("_C._cuda_getCurrentRawStream")


def flop_counting_mode() -> type:
    return find("utils.flop_counter._FlopCounterMode")


def process_group(name: str) -> Any:
    return find("distributed.distributed_c10d._resolve_process_group")(name)


# For replacing PyTorch's own scaled_dot_product_attention.

is_flash_enabled = find("_C._get_flash_sdp_enabled")


def remove_kernels(library: Any) -> None:
    """Undo all that a `torch.library.Library` has registered."""
    find("library.Library._destroy")(library)


def forget_sdpa_dispatch() -> None:
    """Make the compilers' dispatcher, which keeps its choices, look at the kernels again."""
    find("ops.aten.scaled_dot_product_attention.default._dispatch_cache").clear()


def swap_jagged_sdpa(function: Any) -> Any:
    """Set the function that serves jagged tensors, which skip the dispatcher. Gives the old one."""
    importlib.import_module("torch.nested._internal.ops")
    before = find("nested._internal.ops.jagged_scaled_dot_product_attention")
    find("nested._internal.ops").jagged_scaled_dot_product_attention = function
    return before


# Of jagged tensors and DTensors.


def jagged_dim(nested: Any) -> int:
    return nested._ragged_idx


def jagged_like(nested: Any, values: Any) -> Any:
    """A jagged view of `values`, with these sequences. The public function cannot be traced."""
    return _torch.nested._internal.nested_tensor.nested_view_from_values_offsets(
        values,
        nested.offsets(),
        min_seqlen=nested._maybe_min_seqlen,
        max_seqlen=nested._maybe_max_seqlen,
    )


def is_in_context_parallel() -> bool:
    """Whether PyTorch's own ring attention has taken over DTensor's attention operators."""
    handlers = find("distributed.tensor.DTensor._op_dispatcher._custom_op_handlers")
    return find("ops.aten._scaled_dot_product_flash_attention.default") in handlers
