"""Makes a kernel of tasks that are written in terms of the host's values."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mlir import ir

from attnc.dialects import emit, tile, types
from attnc.dialects.rewrite import (
    Mapping,
    body,
    clone,
    enclosing,
    free_values,
    fresh_symbol,
    run_upstream,
)


@contextmanager
def kernel(
    stem: str, counts: Sequence[emit.Operand], first: Sequence[ir.Value] = ()
) -> Iterator[tile.Tasks]:
    """The kernel takes what its tasks use: memrefs, led by those of `first`, then scalars."""
    with tile.Tasks.build(counts) as tasks:
        yield tasks
    tile.erase_unused(tasks.op)
    used, constants = free_values(tasks.op)
    first = [x for x in first if x in used and types.is_memref(x.type)]
    passed = list(dict.fromkeys([*first, *sorted(used, key=lambda x: not types.is_memref(x.type))]))
    name = fresh_symbol(enclosing(tasks.op, "builtin.module"), stem)
    with ir.InsertionPoint(enclosing(tasks.op, "func.func")):
        function = emit.function(name, [x.type for x in passed])
    function.attributes[tile.KERNEL] = ir.UnitAttr.get()
    with ir.InsertionPoint(body(function)):
        mapping: Mapping = dict(zip(passed, body(function).arguments, strict=True))
        for op in (*constants, tasks.op):
            clone(op, mapping)
        emit.operation("func.return")
    tasks.op.erase()
    run_upstream(function, "cse")
    emit.call(name, passed)
