"""Elementwise ops on fragments. Work on positions is done once for a row where it can be."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import (
    Bit,
    Fragment,
    Item,
    Offset,
    column_offsets,
    materialize,
    unpack_bytes,
)
from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.ir.predicates import predicate_of
from attnc.ir.rewrite import attributes_of, constant_of, producer
from attnc.targets.layouts import BLOCK_ROWS

_LOGIC = ("arith.andi", "arith.ori", "arith.xori")
_MIRRORED = {"slt": "sgt", "sle": "sge", "sgt": "slt", "sge": "sle"}
_WORD_BITS, _WHOLE_IN_F64 = 32, 2**53
_HALF = BLOCK_ROWS // 2


def elementwise(op: ir.Operation, operands: Sequence[Fragment]) -> Fragment:
    """Apply `op` once to each distinct combination of items: a broadcast repeats them."""
    type_ = types.with_element(operands[0].type, op.results[0].type.element_type)
    if type_.element_type == types.e4m3():
        return _rounded_to_e4m3(operands[0], type_)
    attributes = {k: v for k, v in attributes_of(op).items() if not k.startswith("tile.")}

    # An offset survives a widening, or a conversion to a float, only if its sum cannot overflow.
    widens = op.name == "arith.extsi" and types.element(op.operands[0].type) == types.i32()
    converts = op.name == "arith.sitofp" and not types.is_half(type_)
    converts = converts and _reach(op.operands[0]) <= _WHOLE_IN_F64
    # One bit of an aligned position tells a block's halves apart, and is the same in every lane.
    mask = constant_of(op.operands[1]) if op.name == "arith.andi" else None
    mask = mask if mask in (_HALF, ~_HALF) and is_aligned(op.operands[0]) else None

    @functools.cache
    def plain(*items: Item) -> ir.Value:
        return emit.value(op.name, list(map(materialize, items)), type_.element_type, **attributes)

    @functools.cache
    def apply(*items: Item) -> Item:
        if any(isinstance(x, Offset) for x in items):
            a, *others = map(_as_offset, items)
            if op.name in ("arith.addi", "arith.subi"):
                delta = others[0].delta if op.name == "arith.addi" else -others[0].delta
                return Offset(plain(a.base, others[0].base), a.delta + delta)
            if mask == _HALF:
                return emit.constant(a.delta & _HALF, type_.element_type)
            if mask:
                return Offset(a.base, a.delta & ~_HALF)
            if widens:
                return Offset(plain(a.base), a.delta)
            if converts:
                return emit.add(plain(a.base), a.delta)
        return plain(*items)

    rows = zip(*(fragment.items for fragment in operands), strict=True)
    return Fragment(
        type_,
        [
            _compare_row(op, type_, *row)
            or _combine_words(op, *row)
            or [apply(*xs) for xs in zip(*row, strict=True)]
            for row in rows
        ],
    )


def _rounded_to_e4m3(value: Fragment, type_: ir.Type) -> Fragment:
    rows = ((ptx.to_e4m3(row[i : i + 4]) for i in range(0, len(row), 4)) for row in value.items)
    return Fragment(type_, list(map(unpack_bytes, rows)))


def is_aligned(positions: ir.Value) -> bool:
    """Whether a tile counts from a multiple of a block's height, in the default layout."""
    op = producer(positions, "vector.broadcast", "arith.addi", tile.Iota.name)
    if op is None or tile.LAYOUT in op.attributes:
        return False
    if op.name != "arith.addi":
        return all(types.is_tile(x.type) and is_aligned(x) for x in op.operands)
    start = producer(op.operands[0], "vector.broadcast")
    first = start.operands[0] if start else op.operands[0]
    is_scalar = not types.is_tile(first.type) or constant_of(first) is not None
    return is_scalar and tile.is_multiple(first, BLOCK_ROWS) and is_aligned(op.operands[1])


def _combine_words(op: ir.Operation, *sides: Sequence[Item]) -> list[Item] | None:
    if op.name not in _LOGIC or not any(isinstance(side[0], Bit) for side in sides):
        return None
    word = emit.apply(op.name, *map(_as_word, sides))
    return [Bit(word, position) for position in range(len(sides[0]))]


def _as_word(row: Sequence[Item]) -> ir.Value:
    """A row of up to 32 i1 as bits. Those past its end are arbitrary."""
    if isinstance(row[0], Bit):
        return row[0].word
    word = emit.constant(0, types.i32())
    if len(set(row)) == 1:
        return emit.select(row[0], -1, word)
    for position, flag in enumerate(row):
        word = emit.select(flag, emit.bit_or(word, Bit(word, position).weight), word)
    return word


def any_in_row(row: Sequence[Item]) -> ir.Value:
    if not isinstance(row[0], Bit):
        return functools.reduce(emit.bit_or, dict.fromkeys(row))
    return emit.compare("ne", emit.apply("arith.shli", row[0].word, _WORD_BITS - len(row)), 0)


def _as_offset(item: Item) -> Offset:
    return item if isinstance(item, Offset) else Offset(item, 0)


def _compare_row(op: ir.Operation, type_: ir.Type, *sides: Sequence[Item]) -> list[Item] | None:
    """A comparison with the column holds for the thread's first n columns, or the rest."""
    columns = column_offsets(type_)
    if op.name != "arith.cmpi" or not 1 < len(columns) <= _WORD_BITS:
        return None
    predicate = predicate_of(op)
    if predicate not in _MIRRORED or not any(isinstance(side[0], Offset) for side in sides):
        return None
    if sum(map(_reach, op.operands)) >= 2**63 - 1:
        return None
    left, right = ([_as_offset(x) for x in side] for side in sides)
    if len({(a.base, b.base) for a, b in zip(left, right, strict=True)}) != 1:
        return None
    gaps = [
        a.delta - b.delta - left[0].delta + right[0].delta for a, b in zip(left, right, strict=True)
    ]
    if gaps == [-column for column in columns]:
        left, right, predicate = right, left, _MIRRORED[predicate]
    elif gaps != columns:
        return None
    # Now it is: column <predicate> limit.
    ends = [materialize(x[0]) for x in (right, left)]
    limit = emit.sub(*(ends if _may_subtract(op) else [emit.convert(x, types.i64()) for x in ends]))
    limit = emit.add(limit, int(predicate in ("sle", "sgt")))
    limit = emit.convert(emit.minimum(emit.maximum(limit, 0), type_.shape[1]), types.i32())
    count = emit.add(emit.mul(emit.div(limit, 8), 2), emit.minimum(emit.rem(limit, 8), 2))
    word = emit.convert(emit.apply("arith.shli", -1, emit.convert(count, types.i64())), types.i32())
    word = word if predicate in ("sgt", "sge") else emit.bit_xor(word, -1)
    return [Bit(word, position) for position in range(len(columns))]


def _reach(value: ir.Value, depth: int = 12) -> int:
    """A bound on the magnitude of a tile of integers, from the last few ops that make it."""
    most, op = 2 ** (8 * types.size_bytes(value.type) - 1), producer(value)
    if (number := constant_of(value)) is not None:
        return abs(int(number))
    if op is None or most <= 2**31 or not depth:
        return most
    if op.name in ("vector.broadcast", "arith.extsi", "arith.addi", "arith.subi", "arith.muli"):
        reaches = [_reach(x, depth - 1) for x in op.operands]
        return min(math.prod(reaches) if op.name == "arith.muli" else sum(reaches), most)
    return most


def _may_subtract(comparison: ir.Operation) -> bool:
    """In its own type. Positions and lengths are far from overflowing; data might not be."""

    def constants(value: ir.Value) -> float:
        """The magnitudes of those that are added to positions and lengths."""
        op = producer(value)
        if op is None or op.name in ("arith.index_cast", tile.Iota.name):
            return 0
        if op.name in ("vector.broadcast", "arith.addi", "arith.subi"):
            return sum(map(constants, op.operands))
        if op.name == "arith.divui":  # As the position of a row of packed heads is.
            return constants(op.operands[0])
        return math.inf if (number := constant_of(value)) is None else abs(number)

    return sum(map(constants, comparison.operands)) < tile.MAX_EXTENT
