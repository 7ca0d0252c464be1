"""How the operands of a kernel's matmuls reach a GPU's shared memory.

An operand that all warps need is either copied there as it is, or computed and put there.
"""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects import sched, tile
from attnc.ir import types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import constant_of, users, walk
from attnc.targets.layouts import BLOCK_COLUMNS, CHUNK_BYTES, SWIZZLE_ROWS

_ANY_LAYOUT = ("vector.broadcast", tile.Iota.name, tile.Load.name, tile.Gather.name)


def copy_obstacle(load: tile.Load) -> str | None:
    """Why TMA and cp.async cannot copy a load's tile, if they cannot."""
    is_transposed = load.dims[0] > load.dims[1]
    rows, columns = load.tile_type.shape[:: -1 if is_transposed else 1]
    if load.memref.type.rank - 1 not in load.dims or load.dims.count(tile.UNIT) > load.is_gathered:
        return "it does not span its array's last axis and another"
    if load.has_ends and (
        is_transposed or (load.piece_count > 1 and load.piece_rows % SWIZZLE_ROWS)
    ):
        return f"its pieces are not runs of {SWIZZLE_ROWS} whole rows"
    if rows == 1 and (
        columns > sched.MOST_BOX or columns * types.size_bytes(load.tile_type) % CHUNK_BYTES
    ):
        return (
            f"its one row is not up to {sched.MOST_BOX} elements, in steps of {CHUNK_BYTES} bytes"
        )
    if rows > 1 and (rows > sched.MOST_BOX or rows % SWIZZLE_ROWS):
        return f"it does not have up to {sched.MOST_BOX} rows, in steps of {SWIZZLE_ROWS}"
    if load.widens and (rows == 1 or columns % CHUNK_BYTES):
        return f"it is widened, and does not have several rows of {CHUNK_BYTES}n elements"
    if not load.is_aligned:
        return f"its first column is not known to be at a multiple of {CHUNK_BYTES} bytes"
    return None


def is_copied(operand: ir.Value) -> bool:
    """Whether an operand of a matmul goes straight from global to shared memory."""
    load = tile.Load.producing(operand)
    return load is not None and copy_obstacle(load) is None


def repeated_load(load: tile.Load) -> tile.Load | None:
    """An earlier load in its block whose copy in shared memory can serve this one's matmuls too.

    Its tile starts with the columns of this one.
    """
    (rows, columns), uses = load.tile_type.shape, list(load.result.uses)
    is_right = all(x.owner.name == tile.Contract.name and x.operand_number == 1 for x in uses)
    if not is_right or any(tile.Contract(x.owner.operation).rhs_transposed for x in uses):
        return None
    for op in reversed(users(load.memref)):
        if op.name == load.name and op.block == load.op.block and op.is_before_in_block(load.op):
            other = tile.Load(op)
            is_same = (other.places, other.dims, other.widens) == (load.places, load.dims, False)
            is_same &= not load.widens and load.dims[0] < load.dims[1]
            fits = other.tile_type.shape[0] == rows and other.tile_type.shape[1] >= columns
            if is_same and fits and is_copied(other.result) and is_copied(load.result):
                return other
    return None


def computed_operands(root: ir.Operation) -> list[tuple[ir.Operation, int]]:
    """Each matmul within `root` that needs a computed operand put together, and which that is."""
    return [
        (matmul.op, number)
        for matmul in map(tile.Contract, walk(root, tile.Contract.name))
        for number in (0, 1)
        if (number or matmul.lhs_transposed) and not is_copied(matmul.op.operands[number])
    ]


def summed_matmuls(root: ir.Operation) -> list[tile.Contract]:
    """The matmuls within `root` that go from shared memory straight into a sum.

    No other tile meets their results, so those may have any layout.
    """
    return [
        matmul
        for matmul in map(tile.Contract, walk(root, tile.Contract.name))
        if (matmul.lhs_transposed or is_copied(matmul.lhs))
        and constant_of(matmul.acc) is not None
        and all(op.name in tile.ADDS for op in users(matmul.result))
    ]


def takes_any_layout(op: ir.Operation) -> bool:
    """Whether each element of its result can be computed by any thread."""
    return op.name in _ANY_LAYOUT or tile.is_elementwise(op)


def _only_for_shared_memory(kernel: tile.Kernel) -> set[ir.Value]:
    """The tiles that are bound for shared memory or a sum, or serve only to compute those."""
    computed = set(computed_operands(kernel.op))
    found = {matmul.result for matmul in summed_matmuls(kernel.op)}
    found |= tile.only_row_indices(kernel.op)

    def goes_there(value: ir.Value, user: ir.Operation, number: int) -> bool:
        if user.name == tile.Contract.name:
            if number == 2:
                return user.results[0] in found
            return (user, number) in computed or is_copied(value)
        return len(user.results) == 1 and user.results[0] in found

    for op in filter(takes_any_layout, reversed(walk(kernel.op))):
        value, uses = op.results[0], list(op.results[0].uses)
        places = (goes_there(value, use.owner.operation, use.operand_number) for use in uses)
        if types.is_tile(value.type) and uses and all(places):
            found.add(value)
    return found


def tile_height(kernel: tile.Kernel, allowed: Sequence[int]) -> int:
    """The number of rows that a kernel's warps split.

    All its tiles in registers must have that many, or one, unless they are bound for shared memory.
    """
    apart = _only_for_shared_memory(kernel)
    for op in walk(kernel.op):
        for result in op.results:
            if not types.is_tile(result.type) or result in apart or tile.LAYOUT in op.attributes:
                continue
            rows, columns = result.type.shape
            if rows != 1 and rows not in allowed:
                heights = " or ".join(map(str, allowed))
                raise error(op, f"'{op.name}' op needs 1 or {heights} rows on the GPU, got {rows}")
            if columns != 1 and columns % BLOCK_COLUMNS:
                message = f"needs 1 or 8, 16, ... columns on the GPU, got {columns}"
                raise error(op, f"'{op.name}' op {message}")
            allowed = allowed if rows == 1 else [rows]
    return allowed[0]
