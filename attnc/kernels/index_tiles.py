"""Builds the tiles of i32 that kernels count and look things up with."""

from __future__ import annotations

from collections.abc import Iterable

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, types


def spread_index(index: emit.Operand, like: ir.Value) -> ir.Value:
    """An index as a tile of i32, with the shape of another."""
    return emit.broadcast(emit.convert(index, types.i32()), like.type.shape)


def positions(first: emit.Operand, shape: list[int]) -> ir.Value:
    """Count from `first`, down a tile of one column or along a tile of one row."""
    return emit.add(emit.broadcast(emit.convert(first, types.i32()), shape), tile.Iota.build(shape))


def numbered(first: emit.Operand, shape: list[int]) -> ir.Value:
    """Count from `first` through a tile, row by row."""
    height, width = shape
    across = positions(first, [1, width])
    if height == 1:
        return across
    down = emit.mul(tile.Iota.build([height, 1]), width)
    return emit.add(*(emit.broadcast(x, shape) for x in (down, across)))


def below(numbers: ir.Value, length: emit.Operand) -> ir.Value:
    return emit.compare("slt", numbers, spread_index(length, numbers))


def as_index_tiles(indices: Iterable[emit.Operand], shape: list[int]) -> list[ir.Value]:
    """Scalars, rows and columns, each spread over this shape."""
    values = (x if is_index_tile(x) else emit.convert(x, types.i32()) for x in indices)
    return [emit.broadcast(x, shape) for x in values]


def is_index_tile(index: emit.Operand) -> bool:
    return isinstance(index, ir.Value) and types.is_tile(index.type)


def gathered(array: ir.Value, *indices: emit.Operand, ahead: bool = False) -> ir.Value:
    """The elements of an array at some indices, as a tile that covers those which are tiles.

    With `ahead`, a GPU copies them in early.
    """
    shapes = [[1, 1], *(x.type.shape for x in indices if is_index_tile(x))]
    shape = [max(sizes) for sizes in zip(*shapes, strict=True)]
    kind = ir.VectorType.get(shape, array.type.element_type)
    tiles = as_index_tiles(indices, shape)
    return tile.Gather.of(memref=array, indices=tiles, result=kind, ahead=ahead).result
