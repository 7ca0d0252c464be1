"""The public functions of attention.

Torch tensors go to `attnc.torch` and JAX arrays to `attnc.jax`, each of which is loaded for them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from mlir import ir

from attnc.calls import attention as any_attention
from attnc.calls import plain_values, variants
from attnc.calls.merge import merged, named_parts


def attention(
    query: Any,
    key: Any,
    value: Any,
    *,
    mask: Any = None,
    causal: bool | str = False,
    scale: float | None = None,
    layout: str = "BHSD",
    num_heads: int | None = None,
    window: tuple[int | None, int | None] | None = None,
    softcap: float | None = None,
    alibi_slopes: Any = None,
    sinks: Any = None,
    score_mod: Callable[..., Any] | None = None,
    mask_mod: Callable[..., Any] | None = None,
    dropout_p: float = 0.0,
    seed: int | None = None,
    cu_seqlens_q: Any = None,
    cu_seqlens_k: Any = None,
    kv_lens: Any = None,
    block_table: Any = None,
    q_scale: Any = None,
    k_scale: Any = None,
    v_scale: Any = None,
    key_indices: Any = None,
    block_size: tuple[int, int] = (1, 1),
    quantize: bool = False,
    return_lse: bool = False,
    return_max: bool = False,
    deterministic: bool = False,
    out: Any = None,
    target: str | None = None,
) -> Any:
    """Compute `softmax(scale * query @ key^T + mask) @ value`.

    Arrays are NumPy's or any with DLPack, and are read in place. The result is of the same kind as
    `query`, on the caller's stream. A row with no visible key gives zeros. On torch tensors the
    call takes part in autograd, autocast and `torch.compile`, and on JAX arrays in `jit`, `grad`,
    `vmap` and `shard_map`.

    Args:
        query, key, value: Arrays of one float dtype. Key and value may also be float8_e4m3fn,
            float8_e5m2 or int8, and the query then float8_e4m3fn, which gives a result of bfloat16
            or of `out`'s dtype. Their batch dims broadcast. Fewer key heads than query heads means
            grouped-query attention.
        mask: Bool (True keeps) or additive float; it broadcasts to [..., heads, Lq, Lk].
        causal: "top_left", "bottom_right", or True where the lengths are equal.
        scale: By default 1 / sqrt(head dim of query).
        layout: "BHSD" or "BSHD", with any number of batch dims; "BSH" with `num_heads`; or "THD",
            packed sequences as [tokens, heads, dim], with `cu_seqlens_q` and `cu_seqlens_k`.
        num_heads: The number of query heads.
        window: (left, right): how many keys each side of the diagonal are visible. None is all.
            The diagonal follows `causal`, and ends at the bottom right without it.
        softcap: Scores become `softcap * tanh(score / softcap)`.
        alibi_slopes: [heads] or [batch, heads]. Scores lose slope x distance from the diagonal.
        sinks: [heads]. One more logit in each row's softmax, with no value.
        score_mod: `f(score, b, h, q_idx, kv_idx) -> score`, as in FlexAttention. It comes after
            the scale, softcap and ALiBi, and before the masks.
        mask_mod: `f(b, h, q_idx, kv_idx) -> bool`; True keeps. Hidden tiles are skipped.
        cu_seqlens_q, cu_seqlens_k: [sequences + 1] running totals from 0, in int32 or int64.
        kv_lens: [batch], in int32 or int64: how many keys of each sequence are valid, the newest
            too. It is read where the arrays are, and what lies in later slots does not matter.
        block_table: [batch, pages of a sequence], with `kv_lens`. Key and value are then a paged
            cache: their batch dim is the pages, and their length the page size. With "THD" they are
            [pages, page size, heads, dim], and there is no `cu_seqlens_k`.
        q_scale, k_scale, v_scale: What the stored operands are multiplied by: a number, or an array
            that broadcasts to them with a head dim of 1, and so has one for each head or token.
        key_indices: [..., heads, blocks of queries, entries], in int32 or int64: the blocks of keys
            that each block of queries sees, where the masks allow. The heads are 1, the key's or
            the query's. -1 is none, the order is free, and a repeated entry counts twice.
        block_size: The queries and the keys in such a block.
        quantize: Let 16-bit queries and keys be rounded to 8 bits, where that is faster. The
            relative error is then 1 to 2%. It has no derivative.
        dropout_p: The chance that a weight is dropped. The others are divided by 1 - dropout_p.
        seed: With the positions, it alone decides which are dropped, on every target. By default
            it is random; for torch tensors it comes from their device's generator.
        return_lse: Return `(out, lse)`, where lse is each row's natural log-sum-exp, shaped
            [..., heads, Lq], in f32 (f64 for f64 inputs), and -inf for a row with no visible key.
        return_max: Add a last result of the lse's shape and type: each row's largest visible score,
            or -inf if it has none. It has no gradient, and sinks do not count.
        deterministic: Make each row's result bit-identical in any batch, decoded or not.
        out: An array to write the result into.
        target: "cpu", "cuda" or a chip such as "sm_80". By default, where the arrays are. Host
            arrays with a GPU target are copied there and back.
    """
    front = _front(query)
    spec = front.spec_for(
        causal,
        layout,
        num_heads,
        return_lse,
        deterministic,
        target,
        True,
        None,
        return_max,
        block_size,
        quantize,
    )
    arrays, numbers, recipe = {"query": query, "key": key, "value": value}, {}, None
    if mask is not None:
        arrays["mask"] = mask
    if scale is not None:
        numbers["scale"] = scale
    if type(dropout_p) is not float or dropout_p or seed is not None:
        add_dropout(dropout_p, seed, arrays, numbers)
    if window is not None or not (
        softcap is alibi_slopes is sinks is score_mod is mask_mod is None
    ):
        recipe = variants.recipe(
            spec.causal, window, softcap, alibi_slopes, sinks, score_mod, mask_mod
        )
    if not (q_scale is k_scale is v_scale is None):
        _add_scales(_given(q_scale=q_scale, k_scale=k_scale, v_scale=v_scale), arrays, numbers)
    if not (cu_seqlens_q is cu_seqlens_k is kv_lens is block_table is key_indices is out is None):
        arrays.update(
            _given(
                cu_seqlens_q=cu_seqlens_q,
                cu_seqlens_k=cu_seqlens_k,
                kv_lens=kv_lens,
                block_table=block_table,
                key_indices=key_indices,
                out=out,
            )
        )
    results = front.attend(spec, recipe, arrays, numbers)
    result = results[0] if out is None else out
    extras = spec.return_lse + spec.return_max
    return (result, *results[-extras:]) if extras else result


def build(
    query: Any,
    key: Any,
    value: Any,
    *,
    mask: Any = None,
    causal: bool | str = False,
    scale: float | None = None,
    layout: str = "BHSD",
    num_heads: int | None = None,
    window: tuple[int | None, int | None] | None = None,
    softcap: float | None = None,
    alibi_slopes: Any = None,
    sinks: Any = None,
    score_mod: Callable[..., Any] | None = None,
    mask_mod: Callable[..., Any] | None = None,
    dropout_p: float = 0.0,
    seed: int | None = None,
    cu_seqlens_q: Any = None,
    cu_seqlens_k: Any = None,
    kv_lens: Any = None,
    block_table: Any = None,
    q_scale: Any = None,
    k_scale: Any = None,
    v_scale: Any = None,
    key_indices: Any = None,
    block_size: tuple[int, int] = (1, 1),
    quantize: bool = False,
    return_lse: bool = False,
    return_max: bool = False,
    deterministic: bool = False,
) -> ir.Module:
    """The graph-level module of the same `attention` call. `str()` of it can be saved.

    Its `@main` takes the call's arrays in the order of these parameters, with those that a function
    captures in that function's place. Head dims and page sizes are static, and so is a size of 1
    that broadcasts; batch sizes, head counts and lengths are dynamic. Numbers are constants.
    """
    spec = any_attention.checked_spec(
        causal,
        layout,
        num_heads,
        return_lse,
        deterministic,
        None,
        return_max=return_max,
        block_size=block_size,
        quantize=quantize,
    )
    recipe = variants.recipe(spec.causal, window, softcap, alibi_slopes, sinks, score_mod, mask_mod)
    arrays = {"query": query, "key": key, "value": value} | _given(
        mask=mask,
        cu_seqlens_q=cu_seqlens_q,
        cu_seqlens_k=cu_seqlens_k,
        kv_lens=kv_lens,
        block_table=block_table,
        key_indices=key_indices,
    )
    numbers = _given(scale=scale)
    _add_scales(_given(q_scale=q_scale, k_scale=k_scale, v_scale=v_scale), arrays, numbers)
    add_dropout(dropout_p, None if seed is None else plain_values.seed_word(seed), arrays, numbers)
    return any_attention.build(spec, recipe, arrays, numbers)


def _given(**operands: Any) -> dict[str, Any]:
    return {name: x for name, x in operands.items() if x is not None}


def _is_array(operand: Any) -> bool:
    return is_tensor(operand) or hasattr(operand, "__dlpack__") or hasattr(operand, "aval")


def _add_scales(scales: dict[str, Any], arrays: dict[str, Any], numbers: dict[str, Any]) -> None:
    for name, scale in scales.items():
        if type(scale) is not float and _is_array(scale):
            arrays[name] = scale
        else:
            numbers[f"the number {name}"] = scale


def add_dropout(dropout_p: Any, seed: Any, arrays: dict[str, Any], numbers: dict[str, Any]) -> None:
    """Add its operands to a call's, unless it drops nothing. A seed is checked even so."""
    is_array = not (seed is None or isinstance(seed, int)) and _is_array(seed)
    if seed is not None and not is_array:
        seed = plain_values.seed_word(seed)
    if is_tensor(dropout_p) or plain_values.real(dropout_p, "dropout_p"):
        numbers["dropout_p"] = dropout_p
        if seed is not None:
            (arrays if is_array else numbers)["seed"] = seed


def scaled_dot_product_attention(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    *,
    scale: float | None = None,
    enable_gqa: bool = False,
    target: str | None = None,
) -> Any:
    """PyTorch's function of this name, on the arrays and targets that `attention` takes.

    `is_causal` aligns at the top left. The mask may be one of `torch.nn.attention.bias`. Torch
    tensors may be jagged nested tensors, or DTensors.
    """
    causal: bool | str = "top_left" if plain_values.flag(is_causal, "is_causal") else False
    if type(attn_mask).__name__ == "CausalBias":
        if causal:
            raise ValueError("is_causal cannot be used with a CausalBias as attn_mask")
        causal, attn_mask = _alignment(attn_mask, query, key), None
    front, allows_gqa = _front(query), plain_values.flag(enable_gqa, "enable_gqa")
    arrays, numbers = {"query": query, "key": key, "value": value}, {}
    if attn_mask is not None:
        arrays["attn_mask"] = attn_mask
    if scale is not None:
        numbers["scale"] = scale
    if (type(dropout_p) is not float and is_tensor(dropout_p)) or dropout_p:
        add_dropout(dropout_p, None, arrays, numbers)
    options = causal, "BHSD", None, False, False, target, allows_gqa
    if not is_tensor(query):
        spec = front.spec_for(*options)
    elif query.is_nested or hasattr(query, "placements"):
        return _front_of_wrapper(query).attend(front.spec_for(*options), arrays, numbers)
    else:
        spec = front.spec_for(*options, front.result_order(arrays, numbers))
    return front.attend(spec, None, arrays, numbers)[0]


def _alignment(bias: Any, query: Any, key: Any) -> str:
    """That of a `CausalBias`. As in PyTorch, its lengths matter only at the lower right."""
    if bias.variant.name == "UPPER_LEFT":
        return "top_left"
    made_for = [bias.seq_len_q, bias.seq_len_kv]
    lengths = [n for x in (query, key) for n in getattr(x, "shape", ())[-2:-1]]
    if len(lengths) == 2 and lengths != made_for:
        raise ValueError(
            f"attn_mask is for the lengths {made_for}, but query and key have {lengths}"
        )
    return "bottom_right"


def merge(outs: Iterable[Any], lses: Iterable[Any], *, layout: str = "BHSD") -> tuple[Any, Any]:
    """Combine the `(out, lse)` of attention over disjoint sets of keys into that over them all.

    The sums are in f32 (f64 for f64), and are rounded once. A part whose lse is -inf is left out,
    whatever its out holds, and a row with only such parts gives zeros and -inf. An lse includes its
    sink, so only one part may have sinks.

    Args:
        outs, lses: Sequences of arrays, or arrays with the parts along their first axis, as
            `attention(..., return_lse=True)` gives them.
        layout: That of the outs, as in `attention`.
    """
    layout, parts = plain_values.layout(layout), named_parts(outs, lses)
    if is_tensor(parts["outs[0]"]):
        import attnc.torch.merge as torch_merge

        out, lse = torch_merge.merge(parts, layout)
    else:
        out, lse = merged(parts, layout)
    return out, lse


def _front(query: Any) -> Any:
    """The module whose `spec_for` and `attend` serve this kind of array."""
    if is_tensor(query):
        import attnc.torch.attention as torch_attention  # torch.compile can trace the statement.

        return torch_attention
    if hasattr(query, "aval"):
        import attnc.jax.attention as jax_attention

        return jax_attention
    return any_attention


def _front_of_wrapper(query: Any) -> Any:
    """The module that unwraps this kind of tensor: a nested one, or a DTensor."""
    if query.is_nested:
        import attnc.torch.jagged as jagged

        return jagged
    import attnc.torch.dtensor as dtensor

    return dtensor


def is_tensor(array: Any) -> bool:
    return hasattr(type(array), "__torch_function__") and hasattr(array, "requires_grad")
