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
        return_lse: Return `(out, lse)`, where lse is each row's natural log-sum-exp, shaped
            [..., heads, Lq], in f32 (f64 for f64 inputs), and -inf for a row with no visible key.
        out: An array to write the result into.
        target: "cpu", "cuda" or "sm_90a". By default, where the arrays are. Host arrays with a
            GPU target are copied there and back.
    """
    asked = shapes.request(causal, scale, layout, num_heads, return_lse)
    return _run(asked, (query, key, value, mask), out, target)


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

    `is_causal` aligns at the top left. `dropout_p` must be 0.
    """
    if shapes.real(dropout_p, "dropout_p") != 0:
        raise ValueError(f"dropout_p must be 0, since attnc has no dropout; got {dropout_p}")
    asked = shapes.request(
        "top_left" if shapes.flag(is_causal, "is_causal") else False,
        scale,
        allow_groups=shapes.flag(enable_gqa, "enable_gqa"),
        mask_name="attn_mask",
    )
    return _run(asked, (query, key, value, attn_mask), None, target)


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
    return_lse: bool = False,
) -> ir.Module:
    """The graph-level module of the same `attention` call. `str()` of it can be saved.

    Its `@main` takes query, key, value and any mask. Head dims are static, and so is a size of 1
    that broadcasts; batch sizes, head counts and lengths are dynamic.
    """
    asked = shapes.request(causal, scale, layout, num_heads, return_lse)
    views = Arrays.take(_named(asked, (query, key, value, mask))).views
    return build_module(_plan(views, asked).call, dialects.new_context())


def _named(asked: shapes.Request, arrays: tuple[Any, ...]) -> dict[str, Any]:
    query, key, value, mask = arrays
    named = {"query": query, "key": key, "value": value}
    return named if mask is None else {**named, asked.mask_name: mask}


def _plan(inputs: dict[str, View], asked: shapes.Request) -> shapes.Plan:
    return shapes.plan(tuple([shapes.Given(x.shape, x.dtype) for x in inputs.values()]), asked)


def _run(asked: shapes.Request, inputs: tuple[Any, ...], out: Any, target: str | None) -> Any:
    named = _named(asked, inputs)
    arrays = Arrays.take(named if out is None else {**named, "out": out})
    views = {name: arrays.views[name] for name in named}
    plan, given = _plan(views, asked), {}
    if out is not None:
        given[0] = arrays.views["out"]
        check_out(out, given[0], views, plan.out_shape)
    device = arrays.device_for(target)
    if device not in plan.programs:
        plan.programs[device] = jit.program_for(plan.call, device)
    results = plan.programs[device].run(list(views.values()), arrays.library, arrays.like, given)
    result = results[0] if out is None else out
    return (result, results[1]) if asked.return_lse else result
