"""The kernel that turns a BlockMask's lists into the kind of each block.

A task has one row of blocks, and counts how often its lists name each.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence

from mlir import ir

from attnc.dialects import tile
from attnc.frontend.call import main_module
from attnc.frontend.spec import Argument
from attnc.ir import emit, types
from attnc.kernels import buffers
from attnc.kernels.faults import Fault
from attnc.kernels.index_tiles import below, positions
from attnc.kernels.outline import kernel

HIDDEN, PARTIAL, FULL, BAD = range(4)

_BLOCKS, _ENTRIES = 32, 32  # Of a task, and of a step along a list.
_BAD_LISTS = (
    "block_mask lists a block twice or a negative one, or has a count below 0 or beyond its list"
)


def kinds_module(arguments: tuple[Argument, ...], context: ir.Context) -> ir.Module:
    """Its `@main` takes numbers, "columns" among them, and then counts and indices in pairs."""

    def compute(values: dict[str, ir.Value]) -> list[ir.Value]:
        lists = [buffers.to_buffer(values[x.name]) for x in arguments if x.shape is not None]
        return [
            buffers.to_tensor(_emit_kernel(lists, emit.convert(values["columns"], types.index())))
        ]

    return main_module(context, arguments, compute)


def _emit_kernel(lists: Sequence[ir.Value], columns: ir.Value) -> ir.Value:
    """The result has a batch, heads, rows and columns, and one more column: `BAD` or else 0."""
    rows, fault, shape = emit.sizes(lists[0]), Fault(_BAD_LISTS), [_BLOCKS, 1]
    ones = [1] * (3 - len(rows))
    kinds = emit.allocate([*ones, *rows, emit.add(columns, 1)], types.i8())
    written, zeros = (
        emit.as_strided(kinds),
        emit.constant(0.0, ir.VectorType.get(shape, types.f32())),
    )
    with kernel("block_kinds", rows) as tasks:
        row = list(tasks.body.arguments)

        def store(kind: ir.Value, first: ir.Value, end: emit.Operand) -> None:
            place = tile.Piece([*[0] * len(ones), *row, first], end)
            tile.Store.at([kind, written], [place], [3, tile.UNIT])

        def sort(first: ir.Value, errors: ir.Value) -> list[ir.Value]:
            blocks = positions(first, shape)
            pairs = zip(lists[::2], lists[1::2], strict=True)
            partial, *full = (_tally(*pair, row, blocks) for pair in pairs)
            times = functools.reduce(emit.add, full, partial)
            # A full block counts twice.
            store(_narrowed(functools.reduce(emit.add, full, times)), first, columns)
            is_wrong = emit.compare("ogt", times, 1.0)
            return [emit.select(emit.bit_and(is_wrong, below(blocks, most)), 1.0, errors)]

        most = emit.maximum(columns, 1)
        (errors,) = emit.loop(0, most, _BLOCKS, [zeros], sort)
        is_bad = tile.Any.build(emit.compare("ogt", errors, 0.0))
        fault.report_if(is_bad)
        verdict = emit.select(is_bad, emit.constant(BAD, types.i8()), 0)
        emit.store(verdict, written, *[0] * len(ones), *row, columns)
    return kinds


def _tally(counts: ir.Value, indices: ir.Value, row: list[ir.Value], blocks: ir.Value) -> ir.Value:
    """How often a row's list names each of these blocks. A malformed list gives 2 or more."""
    count, shape = tile.Element.build(counts, *row), [_BLOCKS, _ENTRIES]
    length = emit.convert(emit.size(indices, -1), count.type)
    is_malformed = emit.compare("ugt", count, length)
    end = emit.convert(emit.select(is_malformed, 0, count), types.index())
    wanted = emit.broadcast(emit.convert(blocks, indices.type.element_type), shape)

    def count_some(first: ir.Value, total: ir.Value) -> list[ir.Value]:
        entries = tile.Load.build(indices, [*row, first], [tile.UNIT, len(row)], [1, _ENTRIES])
        is_listed = below(positions(first, [1, _ENTRIES]), end)
        entries, is_listed = (emit.broadcast(x, shape) for x in (entries, is_listed))
        none = emit.constant(0.0, ir.VectorType.get(shape, types.f32()))
        named = emit.select(emit.compare("eq", entries, wanted), 1.0, none)
        times = emit.select(emit.compare("slt", entries, 0), 2.0, named)
        return [tile.Reduce.build("add", emit.select(is_listed, times, none), total)]

    start = emit.select(is_malformed, emit.constant(2.0, types.f32()), 0.0)
    return emit.loop(0, end, _ENTRIES, [emit.broadcast(start, blocks.type.shape)], count_some)[0]


def _narrowed(kinds: ir.Value) -> ir.Value:
    whole = types.with_element(kinds.type, types.i32())
    return emit.convert(emit.value("arith.fptosi", [kinds], whole), types.i8())
