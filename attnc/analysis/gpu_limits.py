"""What a kernel may do on the CPU but not on a GPU, in either schedule."""

from __future__ import annotations

from collections import defaultdict

from mlir import ir

from attnc.analysis.operands import is_copied
from attnc.dialects import tile
from attnc.ir import types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import constant_of, enclosing, users, walk
from attnc.targets import Gpu
from attnc.targets.layouts import CHUNK_BYTES

_INDEX_LIMIT = 2**31


def check(kernel: tile.Kernel, chip: Gpu) -> None:
    """Raise an error at the first op that a GPU cannot run rightly."""
    for op in walk(kernel.op):
        for value in (x for x in op.results if types.element(x.type) == types.index()):
            if types.is_tile(value.type):
                raise error(op, f"'{op.name}' op cannot give a tile of indices on the GPU; use i32")
            if not -_INDEX_LIMIT <= (constant_of(value) or 0) < _INDEX_LIMIT:
                raise error(op, f"'{op.name}' op needs an index that fits in 32 bits on the GPU")
        for value in (x for x in op.results if types.element(x.type) == types.e4m3()):
            _check_e4m3(op, value, chip)
    _check_order(kernel)


def _check_e4m3(op: ir.Operation, value: ir.Value, chip: Gpu) -> None:
    if not chip.has_e4m3:
        raise error(op, f"'{op.name}' op cannot give a tile of {types.e4m3()} on {chip.name}")
    is_factor = is_copied(value) and all(x.name == tile.Contract.name for x in users(value))
    if not is_factor and (op.name == tile.Load.name or value.type.shape[1] % CHUNK_BYTES):
        needs = f"must be copied for a matmul, or be rounded and have {CHUNK_BYTES}n columns"
        raise error(op, f"'{op.name}' op gives {types.e4m3()}, which on the GPU {needs}")


def _check_order(kernel: tile.Kernel) -> None:
    """Refuse a kernel that reads what it writes: copies run ahead, and warps drift apart."""
    writers = defaultdict(list)
    for op in walk(kernel.op, *tile.WRITES):
        for memref in (x for x in op.operands if types.is_memref(x.type)):
            writers[memref].append(op)
    for op in walk(kernel.op, *tile.READS):
        if not all(_is_safe(op, writer) for writer in writers[op.operands[0]]):
            message = "cannot read an array that its kernel writes on the GPU"
            raise error(op, f"'{op.name}' op {message}, but to update each element once in place")


def _is_safe(reader: ir.Operation, writer: ir.Operation) -> bool:
    """Whether the two touch different elements, or each is read by the thread that writes it."""
    if (reader.name, writer.name) != (tile.Load.name, tile.Store.name):
        return False
    load, store = tile.Load(reader), tile.Store(writer)
    if load.is_gathered or store.is_gathered:
        return False
    written = list(map(constant_of, store.pieces[0].indices))
    for axis in set(range(len(written))) - {*load.dims, *store.dims}:
        read = [constant_of(piece.indices[axis]) for piece in load.pieces]
        if None not in (*read, written[axis]) and written[axis] not in read:
            return True
    return (
        (load.places, load.dims, load.tile_type) == (store.places, store.dims, store.tile_type)
        and min(load.tile_type.shape) > 1
        and all(op.name != tile.Contract.name for op in users(load.result))
        and not enclosing(reader, "scf.for")
        and reader.block == writer.block
        and reader.is_before_in_block(writer)
    )
