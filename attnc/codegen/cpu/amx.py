"""Matmuls by AMX, whose eight tile registers each hold 16 lines of 64 bytes.

A line of a tile of sums is one of attnc's vectors: 16 rows of one column. So the instruction's
left operand is the matmul's right one.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from mlir import ir

from attnc.ir import emit, memory, types
from attnc.targets.instructions import AMX

_LINES, _LINE_BYTES, _TILES = 16, 64, 8
SIDE = 2  # A block has up to so many tiles of sums each way, which leaves four for the operands.
_RIGHT, _LEFT = SIDE * SIDE, SIDE * SIDE + SIDE  # The first registers of each.
_Panel = tuple[ir.Value, emit.Operand]  # A memref, and an index of its first axis.


def _asm(text: str, *operands: ir.Value) -> None:
    constraints = ",".join([*"r" * len(operands), "~{memory}"])
    emit.operation(
        "llvm.inline_asm", operands, asm_string=text, constraints=constraints, has_side_effects=True
    )


@contextmanager
def configured(allocate: Callable[[ir.Type], ir.Value]) -> Iterator[None]:
    """Give every tile its full size, and release them afterwards for other code of the thread."""
    settings = np.zeros(_LINE_BYTES, np.int8)
    settings[0] = 1  # The palette.
    settings[16 : 16 + 2 * _TILES : 2], settings[48 : 48 + _TILES] = _LINE_BYTES, _LINES
    literal = ir.DenseElementsAttr.get(settings, type=ir.VectorType.get([_LINE_BYTES], types.i8()))
    place = memory.Strided.of(allocate(types.contiguous([_LINE_BYTES], types.i8()))).pointer([0])
    memory.store(emit.value("arith.constant", [], literal.type, value=literal), place, alignment=1)
    _asm("ldtilecfg ($0)", place)
    yield
    _asm("tilerelease")


def multiply(
    left: _Panel,
    right: ir.Value,
    sums: _Panel,
    corner: tuple[emit.Operand, emit.Operand],
    tiles_across: int,
) -> None:
    """Write the block of `sums` that starts at a row of the panel and a column.

    The memrefs are [panel][pair][row], [column][pair] and [panel][column][row].
    """
    row, column = corner
    block = list(itertools.product(range(tiles_across), range(SIDE)))

    def at(memref: ir.Value, *indices: emit.Operand) -> list[ir.Value]:
        view = memory.Strided.of(memref)
        return [view.pointer(indices), emit.convert(view.stride_bytes[-2], types.i64())]

    def moved(start: emit.Operand, tiles: int) -> emit.Operand:
        return emit.add(start, tiles * _LINES)

    for across, down in block:
        _asm(f"tilezero %tmm{across * SIDE + down}")
    with emit.each(0, left[0].type.shape[1], AMX.depth // 2) as pair:
        for across, down in block:
            if not down:
                place = at(right, moved(column, across), pair)
                _asm(f"tileloadd ($0,$1), %tmm{_RIGHT + across}", *place)
            if not across:
                place = at(*left, pair, moved(row, down))
                _asm(f"tileloadd ($0,$1), %tmm{_LEFT + down}", *place)
            operands = f"%tmm{_LEFT + down}, %tmm{_RIGHT + across}"
            _asm(f"{AMX.opcode} {operands}, %tmm{across * SIDE + down}")
    for across, down in block:
        place = at(*sums, moved(column, across), moved(row, down))
        _asm(f"tilestored %tmm{across * SIDE + down}, ($0,$1)", *place)
