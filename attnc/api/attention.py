"""Attention on arrays."""

from __future__ import annotations

from typing import Any

from mlir import ir

from attnc import dialects
from attnc.api import jit, shapes
from attnc.api.arrays import Arrays, check_out
from attnc.frontend.call import build_module
from attnc.runtime.view import View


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
    dropout_p: float = 0.0,
    seed: int | None = None,
    return_lse: bool = False,
    out: Any = None,
    target: str | None = None,
) -> Any:
    """Compute `softmax(scale * query @ key^T + mask) @ value`.

    Arrays are NumPy's or any with DLPack, and are read in place. The result is of the same kind as
    `query`, on the caller's stream. A row with no visible key gives zeros.

    Args:
        query, key, value: Arrays of one float dtype. Their batch dims broadcast. Fewer key heads
            than query heads means grouped-query attention.
        mask: Bool (True keeps) or additive float; it broadcasts to [..., heads, Lq, Lk].
        causal: "top_left", "bottom_right", or True where the lengths are equal.
        scale: By default 1 / sqrt(head dim of query).
        layout: "BHSD" or "BSHD", with any number of batch dims, or "BSH" with `num_heads`.
        num_heads: The number of query heads.
        dropout_p: The chance that a weight is dropped. The others are divided by 1 - dropout_p.
        seed: With the positions, it alone decides which are dropped, on every target. By default
            it is random, and comes from torch's generator for torch tensors.
        return_lse: Return `(out, lse)`, where lse is each row's natural log-sum-exp, shaped
            [..., heads, Lq], in f32 (f64 for f64 inputs), and -inf for a row with no visible key.
        out: An array to write the result into.
        target: "cpu", "cuda" or a chip such as "sm_80". By default, where the arrays are. Host
            arrays with a GPU target are copied there and back.
    """
    asked = shapes.request(causal, scale, dropout_p, layout, num_heads, return_lse)
    return _run(asked, (query, key, value, mask), seed, out, target)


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

    `is_causal` aligns at the top left.
    """
    asked = shapes.request(
        "top_left" if shapes.flag(is_causal, "is_causal") else False,
        scale,
        dropout_p,
        allow_groups=shapes.flag(enable_gqa, "enable_gqa"),
        mask_name="attn_mask",
    )
    return _run(asked, (query, key, value, attn_mask), None, None, target)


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
    dropout_p: float = 0.0,
    seed: int | None = None,
    return_lse: bool = False,
) -> ir.Module:
    """The graph-level module of the same `attention` call. `str()` of it can be saved.

    Its `@main` takes query, key, value and any mask. Head dims are static, and so is a size of 1
    that broadcasts; batch sizes, head counts and lengths are dynamic. A seed is a constant.
    """
    asked = shapes.request(causal, scale, dropout_p, layout, num_heads, return_lse)
    arrays = Arrays.take(_named(asked, (query, key, value, mask)))
    call = _plan(arrays.views, asked).call
    return build_module(call, dialects.new_context(), *_seeds(asked, seed, arrays))


def _named(asked: shapes.Request, arrays: tuple[Any, ...]) -> dict[str, Any]:
    query, key, value, mask = arrays
    named = {"query": query, "key": key, "value": value}
    return named if mask is None else {**named, asked.mask_name: mask}


def _plan(inputs: dict[str, View], asked: shapes.Request) -> shapes.Plan:
    return shapes.plan(tuple([shapes.Given(x.shape, x.dtype) for x in inputs.values()]), asked)


def _seeds(asked: shapes.Request, seed: Any, arrays: Arrays) -> list[int]:
    """One for a call with dropout, and none otherwise."""
    given = [] if seed is None else [shapes.seed_word(seed)]
    return (given or [arrays.library.random_seed()]) if asked.dropout_p else []


def _run(
    asked: shapes.Request, inputs: tuple[Any, ...], seed: Any, out: Any, target: str | None
) -> Any:
    named = _named(asked, inputs)
    arrays = Arrays.take(named if out is None else {**named, "out": out})
    views = {name: arrays.views[name] for name in named}
    plan, given = _plan(views, asked), {}
    mask = views.get(asked.mask_name)
    if mask is not None and mask.strides[-1:] == (0,) and mask.shape[-1] > 1:
        # As a broadcast it is read in place; as a full mask, the GPU would have to copy it out.
        views[asked.mask_name] = mask._replace(shape=(*mask.shape[:-1], 1))
        plan = _plan(views, asked)
    if out is not None:
        given[0] = arrays.views["out"]
        check_out(out, given[0], views, plan.out_shape)
    site = arrays.site_for(target)
    if site not in plan.programs:
        plan.programs[site] = jit.program_for(plan.call, site)
    arguments = [*views.values(), *_seeds(asked, seed, arrays)]
    results = plan.programs[site].run(arguments, arrays.library, arrays.like, given)
    result = results[0] if out is None else out
    return (result, results[1]) if asked.return_lse else result
