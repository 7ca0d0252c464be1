"""Merges partial results of attention, on the arrays of any library."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from attnc.calls import jit
from attnc.calls.dispatch import Choice, Dispatcher, Given
from attnc.dialects.indexed import FLOATS
from attnc.frontend.merge import MergeSpec, merge_module
from attnc.frontend.spec import LAYOUTS, Argument
from attnc.runtime.libraries import library_of
from attnc.runtime.view import MLIR_NAMES

_PARTS_PER_STEP = 4  # Each number of parts up to this is a kernel of its own.


class _Step(NamedTuple):
    layout: str
    is_first: bool
    is_last: bool  # Until then, the result stays in the type of the sums.
    target: None = None


def merged(parts: dict[str, Any], layout: str) -> list[Any]:
    """Out and lse. `parts` is what `named_parts` gives."""
    waiting, so_far = list(parts.items()), dict[str, Any]()
    while True:
        count = 2 * _PARTS_PER_STEP - len(so_far)
        arrays, waiting = dict(waiting[:count]) | so_far, waiting[count:]
        results = _dispatcher.run(_Step(layout, not so_far, not waiting), arrays, {})
        if not waiting:
            return results
        _check_dtype(*waiting[0], like=parts["outs[0]"])
        so_far = dict(zip(("the outs so far", "the lses so far"), results, strict=True))


def _check_dtype(name: str, array: Any, like: Any) -> None:
    found, wanted = (library_of(x, name).outline(x, name).dtype for x in (array, like))
    if found != wanted:
        raise TypeError(f"{name} must be {wanted}, got {found}")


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


def _choose(step: _Step, arrays: dict[str, Given], numbers: Any, site: jit.Site) -> Choice:
    value_dim, out = _check(arrays, step), next(iter(arrays.values()))
    is_wide = step.layout == "BSH"
    arguments: list[Argument] = []
    for name, given in arrays.items():
        last = value_dim if "outs" in name and not is_wide else None
        shape = (*[None] * (len(given.shape) - 1), last)
        arguments.append(Argument(f"part {len(arguments)}", shape, MLIR_NAMES[given.dtype]))
    element = MLIR_NAMES[out.dtype if step.is_last else np.promote_types(out.dtype, "f4")]
    spec = MergeSpec(tuple(arguments), step.layout, value_dim, element)
    return Choice(jit.program_for(spec, merge_module, site))


def _check(arrays: dict[str, Given], step: _Step) -> int:
    """Returns the value dim. The results so far come last, and so set the shapes if they are
    there."""
    layout, listed = step.layout, list(arrays.values())
    data, (out, lse) = listed[0].dtype, listed[:2] if step.is_first else listed[-2:]
    if MLIR_NAMES[data] not in FLOATS:
        raise TypeError(f"outs must be float16, bfloat16, float32 or float64, got {data}")
    if len(out.shape) < LAYOUTS[layout]:
        raise ValueError(f"outs need {LAYOUTS[layout]} or more dims in {layout}, got {out.shape}")
    rows, heads = out.shape[:-1], 1
    if layout == "BSH":
        heads = lse.shape[-2] if len(lse.shape) > 1 else 1
        if not heads or out.shape[-1] % heads:
            raise ValueError(
                f"lses have {heads} heads, which must divide the width of outs, {out.shape[-1]}"
            )
        rows += (heads,)
    if layout != "BHSD":
        rows = (*rows[:-2], rows[-1], rows[-2])
    for name, given in arrays.items():
        dtype = data if name.startswith("outs") else np.promote_types(data, "f4")
        shape = out.shape if "outs" in name else rows
        if given.dtype != dtype:
            raise TypeError(f"{name} must be {dtype}, got {given.dtype}")
        if given.shape != shape:
            raise ValueError(
                f"{name} must have the shape {shape} for layout={layout!r}, got {given.shape}"
            )
    return int(out.shape[-1] // heads)


_dispatcher = Dispatcher(_choose)
