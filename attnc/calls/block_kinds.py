"""Checks a BlockMask's lists, and turns them into the kind of each block, where they lie."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from attnc.calls import jit
from attnc.calls.dispatch import Choice, Dispatcher, Given
from attnc.frontend.spec import Argument
from attnc.kernels.block_kinds import BAD, FULL, HIDDEN, PARTIAL, kinds_module
from attnc.runtime.view import MLIR_NAMES

__all__ = ["BAD", "FULL", "HIDDEN", "NAMES", "PARTIAL", "kinds_of_blocks"]

NAMES = tuple(
    f"block_mask.{full}kv_{name}" for full in ("", "full_") for name in ("num_blocks", "indices")
)


class _Spec(NamedTuple):
    target: None = None


_SPEC = _Spec()


def kinds_of_blocks(lists: Sequence[Any], batch: int, heads: int, rows: int, columns: int) -> Any:
    """As int8 [batch, heads, rows, columns + 1], where the lists' own sizes may be 1 or more.

    The last column says whether a row's lists are bad. On the host that raises instead.
    A listed block that lies past the last key holds nothing: cropping a BlockMask leaves such.
    """
    numbers = {"batch": batch, "heads": heads, "rows": rows, "columns": columns}
    return _dispatcher.run(_SPEC, dict(zip(NAMES, lists, strict=False)), numbers)[0]


def _choose(_: _Spec, arrays: dict[str, Given], numbers: Any, site: jit.Site) -> Choice:
    _check(arrays, numbers["batch"], numbers["heads"], numbers["rows"])
    arguments = [Argument(name, None, "i64") for name in numbers]
    arguments += [
        Argument(n, (None,) * len(x.shape), MLIR_NAMES[x.dtype]) for n, x in arrays.items()
    ]
    return Choice(jit.program_for(tuple(arguments), kinds_module, site))


def _check(arrays: Mapping[str, Given], batch: int, heads: int, rows: int) -> None:
    for name, given in arrays.items():
        if MLIR_NAMES[given.dtype] not in ("i32", "i64"):
            raise TypeError(f"{name} must be int32 or int64, got {given.dtype}")
        shape = given.shape[:-1] if name.endswith("indices") else given.shape
        *leading, own_rows = (1, 1, 1, *shape)[-3:]
        is_short = any(own != 1 and own < n for own, n in zip(leading, (batch, heads), strict=True))
        if not 0 < len(shape) <= 3 or is_short or own_rows < rows:
            raise ValueError(
                f"{name} has the shape {given.shape}, but the call has a batch "
                f"of {batch}, {heads} heads and {rows} rows of blocks"
            )
        if shape != (first := arrays[NAMES[0]].shape):
            raise ValueError(f"{name} has the shape {given.shape}, but kv_num_blocks has {first}")


_dispatcher = Dispatcher(_choose)
