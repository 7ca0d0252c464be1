"""Ordered sums, which lie row by row. The CPU's own kernels have none, so this is kept plain."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mlir import ir
from mlir.dialects import llvm

from attnc.codegen.cpu.buffers import Panels, load_element
from attnc.codegen.cpu.transfer import Window
from attnc.ir import emit, memory, types


def view(sums: ir.Value, indices: Sequence[ir.Value], shape: Sequence[int]) -> ir.Value:
    base, offset, strides = memory.metadata(sums)
    for index, stride in zip(indices, strides, strict=False):
        offset = emit.add(offset, emit.mul(index, stride))
    return memory.reinterpret(base, offset, shape, [shape[1], 1])


@contextmanager
def in_turn(
    semaphores: ir.Value, indices: Sequence[ir.Value], after: ir.Value, turn: ir.Value
) -> Iterator[None]:
    """Threads claim tasks in order, so the one that is waited for is running."""
    view, order = memory.Strided.of(semaphores), llvm.AtomicOrdering.acq_rel
    after, turn, zero = (emit.convert(x, types.i32()) for x in (after, turn, 0))

    def access(kind: llvm.AtomicBinOp, run: emit.Operand, word: ir.Value) -> ir.Value:
        return llvm.atomicrmw(kind, view.pointer([*indices, run]), word, order)

    def must_wait() -> list[ir.Value]:
        last = emit.sub(view.sizes[-1], 1)
        return [emit.compare("ne", access(llvm.AtomicBinOp.add, last, zero), after)]

    with emit.when(emit.compare("ne", turn, 0)):
        emit.loop_while([], must_wait, list, [])
        yield
        with emit.each(0, view.sizes[-1]) as run:
            access(llvm.AtomicBinOp.xchg, run, turn)


def add(window: Window, buffer: Panels, replaces: ir.Value) -> None:
    rows, columns = buffer.tile.shape
    with emit.each(0, rows) as row, emit.each(0, columns) as column:
        term = load_element(buffer, row, column)
        total = emit.add(window.read(row, column, 0, buffer), term)
        window.write(emit.select(replaces, term, total), row, column)
