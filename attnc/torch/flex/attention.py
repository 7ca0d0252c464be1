"""`attnc.torch.flex_attention`: PyTorch's signature, on attnc's kernels."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from torch import Tensor
from torch.compiler import is_dynamo_compiling

from attnc.calls import plain_values, variants
from attnc.calls.attention import Named
from attnc.calls.description import Description
from attnc.frontend.spec import Spec
from attnc.frontend.tracing.variants import Recipe
from attnc.runtime.libraries.torch_internals import is_any_autocast_enabled, wants_determinism
from attnc.torch import attention
from attnc.torch.flex import ops
from attnc.torch.tensors import traced

# PyTorch's stand-in for no mask is one block of this size, whatever the lengths.
_WHOLE = 1 << 30


def flex_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    score_mod: Callable[..., Any] | None = None,
    block_mask: Any = None,
    scale: float | None = None,
    enable_gqa: bool = False,
    return_lse: bool = False,
    kernel_options: Mapping[str, Any] | None = None,
    *,
    return_aux: Any = None,
) -> Any:
    """PyTorch's function of this name. It needs no `torch.compile`, and trains on the CPU too.

    Args:
        query, key, value: [batch, heads, length, dim].
        score_mod: `f(score, b, h, q_idx, kv_idx) -> score`.
        block_mask: A `BlockMask`. Blocks that it does not list are hidden, those that it lists as
            full are visible, and its `mask_mod` decides within the others.
        kernel_options: Hints for PyTorch's kernels, which attnc does not need.
        return_aux: An `AuxRequest`, for the result `(out, AuxOutput)`.
    """
    arrays = {"query": query, "key": key, "value": value}
    for name, tensor in arrays.items():
        if not isinstance(tensor, Tensor):
            raise TypeError(f"{name} must be a torch tensor, got {type(tensor).__name__}")
        if tensor.ndim != 4:
            raise ValueError(f"{name} must be [batch, heads, length, dim], got {tensor.shape}")
    if kernel_options is not None and not isinstance(kernel_options, Mapping):
        raise TypeError(f"kernel_options must be a dict, got {type(kernel_options).__name__}")
    if return_aux is not None:
        _check_request(return_aux, return_lse)
    wants_lse = return_lse if return_aux is None else return_aux.lse
    wants_max = return_aux is not None and return_aux.max_scores
    order = None if query.is_contiguous() else attention.order_of(query.stride())
    allows_gqa = plain_values.flag(enable_gqa, "enable_gqa")
    spec = attention.spec_for(
        False, "BHSD", None, wants_lse, False, None, allows_gqa, order, wants_max
    )
    numbers = {} if scale is None else {"scale": scale}
    if block_mask is not None:
        _check_block_mask(block_mask, query, key)
    results = _attend(spec, score_mod, arrays, numbers, block_mask)
    if return_aux is None:
        return (results[0], results[1]) if wants_lse else results[0]
    from torch.nn.attention.flex_attention import AuxOutput  # Whoever has a request has loaded it.

    maxima = results[-1] if wants_max else None
    return results[0], AuxOutput(results[1] if wants_lse else None, maxima)


def _attend(spec: Spec, score_mod: Any, arrays: Named, numbers: Named, block_mask: Any) -> Any:
    """Out, and the lse and the maxima if they are asked for."""
    if block_mask is not None:
        recipe = variants.recipe(False, score_mod=score_mod, mask_mod=block_mask.mask_mod)
        return _attend_to_blocks(spec, recipe, arrays, numbers, block_mask)[: 2 + spec.return_max]
    functions = None if score_mod is None else variants.recipe(False, score_mod=score_mod)
    return attention.attend(spec, functions, arrays, numbers)


def _check_request(request: Any, return_lse: bool) -> None:
    if return_lse:
        raise ValueError("return_lse cannot be used with return_aux; ask for AuxRequest(lse=True)")
    if not hasattr(request, "max_scores"):
        raise TypeError(f"return_aux must be an AuxRequest, got {type(request).__name__}")


def _check_block_mask(block_mask: Any, query: Tensor, key: Tensor) -> None:
    if not hasattr(block_mask, "kv_indices"):
        raise TypeError(f"block_mask must be a BlockMask, got {type(block_mask).__name__}")
    queries, keys = block_mask.seq_lengths
    is_other = queries != query.shape[2] or keys != key.shape[2]
    if is_other and block_mask.BLOCK_SIZE != (_WHOLE, _WHOLE):
        raise ValueError(
            f"block_mask was made for {queries} queries and {keys} keys, "
            f"but there are {query.shape[2]} and {key.shape[2]}"
        )


def _attend_to_blocks(
    spec: Spec, recipe: Recipe, arrays: Named, numbers: Named, block_mask: Any
) -> Any:
    lists = [block_mask.kv_num_blocks, block_mask.kv_indices]
    if block_mask.full_kv_indices is not None:
        lists += [block_mask.full_kv_num_blocks, block_mask.full_kv_indices]
    is_in_graph, (height, width) = is_dynamo_compiling(), block_mask.BLOCK_SIZE
    if is_in_graph or is_any_autocast_enabled() or wants_determinism():
        spec, arrays = attention.in_torch_modes(spec, arrays)
    if is_in_graph:
        import attnc.torch.dynamo as dynamo  # It imports the compiler, which takes a second.
        from attnc.torch.compile_time import specialized

        tensors, text = dynamo.describe(spec, recipe, arrays, numbers)
        text = ops.text_of(len(lists), specialized((height, width)), text)
        return ops.attention([*lists, *tensors], text)
    spec, arrays = traced(spec, recipe, arrays)
    call = ops.Call(len(lists), (height, width), Description.of(spec, arrays, numbers))
    return ops.run(lists, arrays, call)
