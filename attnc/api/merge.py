"""Merging partial results of attention."""

from __future__ import annotations

from typing import Any

from attnc.api import jit
from attnc.api.arrays import Arrays
from attnc.api.request import LAYOUTS
from attnc.dialects.indexed import FLOATS
from attnc.frontend.merge import MergeCall
from attnc.runtime.view import DTYPES, MLIR_NAMES, View

_PARTS_PER_STEP = 4  # Each number of parts up to this is a kernel of its own.


def merged(parts: dict[str, Any], layout: str) -> tuple[Any, Any]:
    """`parts` is what `named_parts` gives."""
    arrays = Arrays.take(parts)
    views, site = list(arrays.views.values()), arrays.site_for(None)
    _check(arrays.views, layout)
    library, first = arrays.library, views[0]
    result, whole = library.empty(first.shape, first.dtype, first.device)
    lse, lse_view = library.empty(views[1].shape, views[1].dtype, first.device)
    if layout == "BSH":
        whole, *views[::2] = (_split_heads(x, lse_view.shape[-2]) for x in (whole, *views[::2]))
    while views:
        step, views = views[: 2 * _PARTS_PER_STEP], views[2 * _PARTS_PER_STEP :]
        into = [whole, lse_view]
        if views:
            into = [library.empty(x.shape, lse_view.dtype, x.device)[1] for x in into]
            views = [*into, *views]
        elements = tuple(MLIR_NAMES[x.dtype] for x in (*step[::2], into[0]))
        call = MergeCall(len(lse_view.shape) - 1, layout != "BHSD", whole.shape[-1], elements)
        jit.program_for(call, site).run(step, library, arrays.like, dict(enumerate(into)))
    arrays.finish(site)
    return library.finish(result, arrays.like), library.finish(lse, arrays.like)


def named_parts(outs: Any, lses: Any) -> dict[str, Any]:
    """The arrays in the order out, lse, out, lse, ..."""
    listed = {}
    for name, group in (("outs", outs), ("lses", lses)):
        try:
            listed[name] = list(group)
        except TypeError:
            raise TypeError(f"{name} must be a sequence of arrays, got {group!r}") from None
    counts = [len(group) for group in listed.values()]
    if counts[0] != counts[1] or not counts[0]:
        raise ValueError(f"outs and lses must have one length, of 1 or more; got {counts}")
    return {f"{name}[{i}]": listed[name][i] for i in range(counts[0]) for name in listed}


def _check(views: dict[str, View], layout: str) -> None:
    out, lse = views["outs[0]"], views["lses[0]"]
    if MLIR_NAMES[out.dtype] not in FLOATS:
        raise TypeError(f"outs must be float16, bfloat16, float32 or float64, got {out.dtype}")
    if len(out.shape) < LAYOUTS[layout]:
        raise ValueError(f"outs need {LAYOUTS[layout]} or more dims in {layout}, got {out.shape}")
    rows = out.shape[:-1]
    if layout == "BSH":
        heads = lse.shape[-2] if len(lse.shape) > 1 else 1
        if not heads or out.shape[-1] % heads:
            raise ValueError(
                f"lses have {heads} heads, which must divide the width of outs, {out.shape[-1]}"
            )
        rows += (heads,)
    if layout != "BHSD":
        rows = (*rows[:-2], rows[-1], rows[-2])
    wide = DTYPES["f64" if MLIR_NAMES[out.dtype] == "f64" else "f32"]
    for name, view in views.items():
        shape, dtype = (out.shape, out.dtype) if name.startswith("outs") else (rows, wide)
        if view.dtype != dtype:
            raise TypeError(f"{name} must be {dtype}, got {view.dtype}")
        if view.shape != shape:
            raise ValueError(
                f"{name} must have the shape {shape} for layout={layout!r}, got {view.shape}"
            )


def _split_heads(view: View, heads: int) -> View:
    width, stride = view.shape[-1] // heads, view.strides[-1]
    return view._replace(
        shape=(*view.shape[:-1], heads, width), strides=(*view.strides[:-1], width * stride, stride)
    )
