"""Makes a kernel of tasks that are written in terms of the host's values."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, functions, types
from attnc.ir.rewrite import run_upstream, symbol_name


@contextmanager
def kernel(
    stem: str,
    counts: Sequence[emit.Operand],
    first: Sequence[ir.Value] = (),
    awaits: Sequence[ir.Value] = (),
) -> Iterator[tile.Tasks]:
    """The kernel takes what its tasks use: memrefs, led by those of `first`, then scalars.

    If it `awaits` some, it reads no others that the kernel before it writes.
    """
    with tile.Tasks.build(counts) as tasks:
        yield tasks
    tile.erase_unused(tasks.op)
    free = functions.FreeValues.of(tasks.op)
    memrefs = [x for x in (*first, *free.passed) if x in free.passed and types.is_memref(x.type)]
    free = free._replace(passed=list(dict.fromkeys([*memrefs, *free.passed])))
    function = functions.outline(tasks.op, free, stem)
    function.attributes[tile.KERNEL] = ir.UnitAttr.get()
    if awaits:
        function.attributes[tile.AWAITS] = emit.attribute(list(map(free.passed.index, awaits)))
    tasks.op.erase()
    run_upstream(function, "cse")
    emit.call(symbol_name(function), free.passed)
