"""The schedule level: who loads what, what runs asynchronously, and who waits for it.

Tiles reach shared memory through channels, which are first-in, first-out rings of slots. In
Hopper's schedule one producer warp fills them, and consumer warpgroups each compute 64 rows of
every tile. In the cooperative schedule all warps do both.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import ClassVar

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.definition import INTEGER, TYPE, Attribute, Flag, Op
from attnc.ir import types
from attnc.ir.rewrite import Mapping, attributes_of, producer, users
from attnc.targets import Gpu

# On a kernel, once its warps have roles: the number of consumer warpgroups.
CONSUMERS = "sched.consumers"
# On a kernel that takes the cooperative schedule: the number of warps.
WARPS = "sched.warps"
# On a kernel: how many of its blocks must fit one multiprocessor, which caps its registers.
RESIDENT_BLOCKS = "sched.resident_blocks"
# On a kernel, once every buffer has its offset: the bytes of shared memory in use.
SHARED_BYTES = "sched.shared_bytes"

# On two loads of one tile, in the steps of a loop: the "first", and the one that reads it "again".
VISIT = "sched.visit"

ROWS_PER_GROUP = 64  # The height of one wgmma.
# Of a kernel's tiles. With a fourth warpgroup, each thread would have too few registers.
HEIGHTS = [ROWS_PER_GROUP * groups for groups in (1, 2, 3)]
SLAB_ROW_BYTES = 128  # The width of the swizzle.
MAX_PADDING_BYTES = 64  # That a `pitch` adds to a row.
SMALL_STEP_BYTES = 16 * 1024  # For a step's tiles up to this, a second slot beats a second sync.
BOOKKEEPING_BYTES = 512  # Of shared memory, kept for the barriers and the task queue.


def can_specialize(chip: Gpu, factors: Sequence[ir.Type]) -> bool:
    """Whether wgmma can multiply these factors."""
    return chip.has_wgmma and bool(factors) and all(map(types.is_half, factors))


def opaque(name: str) -> ir.Type:
    return ir.OpaqueType.get("sched", name)


def shared_tile(shape: list[int], scalar: ir.Type) -> ir.Type:
    return ir.MemRefType.get(shape, scalar, memory_space=ir.IntegerAttr.get(types.i64(), 3))


def slab_columns(type_: ir.Type) -> int:
    return SLAB_ROW_BYTES // types.size_bytes(type_)


def slab_count(type_: ir.Type) -> int:
    """TMA stores a tile as slabs of its columns, one after another."""
    return -(-int(type_.shape[1]) // slab_columns(type_))


def tile_bytes(type_: ir.Type) -> int:
    return int(type_.shape[0]) * slab_count(type_) * SLAB_ROW_BYTES


def is_by_rows(store: tile.Store) -> bool:
    """Whether a store writes runs of 16-bit elements, which can move several at a time."""
    rank = store.memref.type.rank
    return (
        types.is_half(store.tile_type)
        and min(store.tile_type.shape) > 1
        and store.dims[1] == rank - 1
    )


class Ring(Op):
    """`stages` slots at `offset` in shared memory, and their barriers at `barriers`."""

    operand_count, result_count = 0, 1
    BARRIER_BYTES: ClassVar[int] = 16  # For each slot: one barrier for "full", one for "empty".

    stages = Attribute(INTEGER)
    offset = Attribute(INTEGER, required=False)
    barriers = Attribute(INTEGER, required=False)

    @property
    def slot_bytes(self) -> int:
        raise NotImplementedError

    def verify(self) -> None:
        super().verify()
        self.require(self.stages >= 1, "needs at least one stage")


class Channel(Ring):
    """Carries tiles of type `tile`: in swizzled slabs, or with rows `pitch` bytes apart."""

    name = "sched.channel"

    tile_type = Attribute(TYPE, key="tile")
    pitch = Attribute(INTEGER, required=False)

    @property
    def slot_bytes(self) -> int:
        if self.has("pitch"):
            return int(self.tile_type.shape[0]) * self.integer("pitch")
        return tile_bytes(self.tile_type)

    def verify(self) -> None:
        super().verify()
        type_ = self.tile_type
        is_tile = isinstance(type_, ir.MemRefType) and type_.rank == 2 and type_.has_static_shape
        self.require(is_tile, "carries 2-D memrefs")
        rows = type_.shape[0]
        self.require(
            rows == 1 or (rows % 8 == 0 and rows <= 256),
            f"needs 1, 8, 16, ... or 256 rows, got {rows}",
        )


class Queue(Ring):
    """Carries `width` indices at a time from the producer to the consumers."""

    name = "sched.queue"
    width = Attribute(INTEGER)

    @property
    def slot_bytes(self) -> int:
        return 4 * self.integer("width")


class _UsesChannel(Op):
    @property
    def channel(self) -> Channel:
        found = Channel.producing(self.operands[0]) if self.operands else None
        self.require(found, "needs a channel as its first operand")
        assert found is not None
        return found


class Send(_UsesChannel, tile.Access):
    """Starts to copy a tile into the next slot. A producer first waits until that is free."""

    name = "sched.send"
    once = Flag()
    kept = Flag()
    result_count: ClassVar[int | None] = 0
    memref_operand = 1

    @property
    def tile_type(self) -> ir.Type:
        return self.channel.tile_type

    def verify(self) -> None:
        super().verify()
        contiguous = self.dims[1] == self.memref.type.rank - 1 and self.dims[0] != tile.UNIT
        self.require(contiguous, "needs a tile whose rows run along the memref's last axis")
        self.require(
            len(self.pieces) == 1 or self.piece_rows % 8 == 0, "needs pieces of 8, 16, ... rows"
        )


class Receive(_UsesChannel):
    """The oldest tile that is not yet received. A consumer waits until it has landed.

    With `again`, the oldest that has been received once, and that has kept its slot since.
    """

    name = "sched.receive"
    again = Flag()
    operand_count, result_count = 1, 1

    def verify(self) -> None:
        super().verify()
        self.require(self.result.type == self.channel.tile_type, "must give its channel's type")


class Fetch(Send):
    """A send and its receive as one op, before the warps have roles.

    A tile that is `kept` is not released until it has been received again.
    """

    name = "sched.fetch"
    result_count = 1

    def send(self, mapping: Mapping) -> None:
        Send.create([mapping.get(x, x) for x in self.operands], **attributes_of(self.op))

    def receive(self) -> ir.Value:
        return Receive.create(self.operands[:1], [self.result.type]).result


def _is_received(value: ir.Value) -> bool:
    return producer(value, Fetch.name, Receive.name) is not None


class Put(_UsesChannel):
    """Consumer: waits until the next slot is free, and writes its rows of a tile there.

    The tile can be received once every consumer has. The producer has no part in such a channel.
    """

    name = "sched.put"
    operand_count, result_count = 2, 0

    def verify(self) -> None:
        super().verify()
        tile_, carried = self.operands[1].type, self.channel.tile_type
        self.require(
            tile_ == ir.VectorType.get(carried.shape, carried.element_type)
            and types.is_half(tile_)
            and tile_.shape[1] % 16 == 0,
            "needs a 16-bit tile of its channel's type, with 16, 32, ... columns",
        )


class Sync(Op):
    """Cooperative: waits until every warp is here and every copy that was sent has landed."""

    name = "sched.sync"
    operand_count, result_count = 0, 0


class Read(Op):
    """A received tile, in registers."""

    name = "sched.read"
    operand_count, result_count = 1, 1

    def verify(self) -> None:
        super().verify()
        source = self.operands[0]
        self.require(_is_received(source), "needs a received tile")
        wanted = ir.VectorType.get(source.type.shape, source.type.element_type)
        self.require(self.result.type == wanted, f"must give {wanted}")


class Release(Op):
    """Consumer: gives the slot of a received tile back to the producer."""

    name = "sched.release"
    operand_count, result_count = 1, 0

    def verify(self) -> None:
        super().verify()
        self.require(_is_received(self.operands[0]), "needs a received tile")


class Mma(Op):
    """Starts `lhs @ rhs + acc` on the tensor cores.

    `rhs` is a received tile; `lhs` is one too, or a tile in registers. `lhs_transposed` and
    `rhs_transposed` say that a received tile is stored as (k, m) or (n, k).
    """

    name = "sched.mma"
    lhs_transposed = Flag()
    rhs_transposed = Flag()
    operand_count, result_count = 3, 1

    @property
    def depth(self) -> int:
        return int(self.operands[0].type.shape[0 if self.has("lhs_transposed") else 1])

    def verify(self) -> None:
        super().verify()
        lhs, rhs, acc = self.operands
        received = [_is_received(x) for x in (lhs, rhs)]
        in_registers = types.is_tile(lhs.type) and not self.has("lhs_transposed")
        self.require(
            received[1] and (received[0] or in_registers) and types.is_tile(acc.type),
            "needs a received or computed lhs, a received rhs and an accumulator tile",
        )
        rows, columns = acc.type.shape
        self.require(
            lhs.type.element_type == rhs.type.element_type
            and acc.type.element_type == types.accumulator(lhs.type)
            and lhs.type.shape[1 if self.has("lhs_transposed") else 0] == rows
            and rhs.type.shape[:: -1 if self.has("rhs_transposed") else 1] == [self.depth, columns],
            "has operands whose shapes or types do not make a matmul",
        )
        self.require(
            self.depth % 16 == 0 and columns % 16 == 0,
            f"needs a depth and a width in steps of 16, got {self.depth} and {columns}",
        )
        waits = users(self.result)
        self.require(
            len(waits) == 1 and waits[0].name == Wait.name and waits[0].block == self.op.block,
            "must be waited for once, in its own block",
        )


class Wait(Op):
    """The result of a `sched.mma`. Matmuls finish in the order in which they started.

    If it is `pinned`, the assembler may not move it above the work before it.
    """

    name = "sched.wait"
    pinned = Flag()
    operand_count, result_count = 1, 1

    @property
    def mma(self) -> Mma:
        found = Mma.producing(self.operands[0])
        self.require(found, "needs a sched.mma to wait for")
        assert found is not None
        return found

    def verify(self) -> None:
        super().verify()
        self.require(self.result.type == self.mma.operands[2].type, "must give the matmul's type")


class StagedStore(tile.Store):
    """A `tile.store` that goes through shared memory and finishes in the background.

    Each warp has room there for `slabs` slabs of its rows, from `offset`. Before it writes them, it
    waits until whatever it staged earlier has been read.
    """

    name = "sched.store"
    offset = Attribute(INTEGER)
    slabs = Attribute(INTEGER)

    @staticmethod
    def suits(store: tile.Store) -> bool:
        """Whole slabs are sent, so what lies beyond the tile must be beyond the array."""
        columns, width = store.tile_type.shape[1], types.extents(store.memref.type)[-1]
        is_whole = columns % slab_columns(store.tile_type) == 0
        return is_by_rows(store) and (
            is_whole or (columns % 16 == 0 and (width or math.inf) <= columns)
        )

    def verify(self) -> None:
        super().verify()
        self.require(self.suits(self), "needs whole 16-bit slabs along the memref's last axis")


class WriteBack(tile.Store):
    """A `tile.store` through the slot of a received tile, its second operand, which it overwrites.

    It waits until the slot has been read again, so that can then be released.
    """

    name = "sched.write_back"
    memref_operand = 2

    @staticmethod
    def suits(store: tile.Store) -> bool:
        type_ = store.tile_type
        is_whole = type_.shape[0] in HEIGHTS and type_.shape[1] % slab_columns(type_) == 0
        runs_along = store.dims[1] == store.memref.type.rank - 1
        return type_.element_type == types.f32() and is_whole and runs_along

    def verify(self) -> None:
        super().verify()
        self.require(self.suits(self), "needs whole f32 slabs along the memref's last axis")
        slot = self.operands[1]
        is_alike = slot.type == shared_tile(self.tile_type.shape, self.tile_type.element_type)
        self.require(_is_received(slot) and is_alike, "needs a received tile of its own type")


def copied_stores(op: ir.Operation) -> list[tile.Store]:
    """Those within it that the copy engine carries out."""
    return [*StagedStore.all_in(op), *WriteBack.all_in(op)]


class StagedStash(tile.Stash):
    """A `tile.stash` that is staged whole, in its own room, and waits in the background.

    That takes some bytes for each warpgroup, from `barriers`.
    """

    name = "sched.stash"
    offset = Attribute(INTEGER)
    slabs = Attribute(INTEGER)
    barriers = Attribute(INTEGER, required=False)
    BOOKKEEPING_BYTES = 48

    def verify(self) -> None:
        super().verify()
        self.require(self.integer("slabs") >= slab_count(self.tile_type), "needs room for its tile")


class IsProducer(Op):
    """True in the producer. The `scf.if` on it holds the producer's code, then the consumers'."""

    name = "sched.is_producer"
    operand_count, result_count = 0, 1


class Grid(Op):
    """The number of blocks to launch. Without it, there is one for each multiprocessor."""

    name = "sched.grid"
    operand_count, result_count = 1, 0


class FirstTask(Op):
    """The number of the task that this block starts with."""

    name = "sched.first_task"
    operand_count, result_count = 0, 1


class NextTask(Op):
    """Producer: claims the next unclaimed task. It runs once after each of the operand's tasks.

    With `from_start` it gives a block's first task too, so every task that is claimed has a block
    that is running, and tasks can wait for earlier ones.
    """

    name = "sched.next_task"
    from_start = Flag()
    operand_count, result_count = 1, 1


class _UsesQueue(Op):
    @property
    def queue(self) -> Queue:
        found = Queue.producing(self.operands[0]) if self.operands else None
        self.require(found, "needs a queue as its first operand")
        assert found is not None
        return found

    def verify(self) -> None:
        super().verify()
        width = self.queue.integer("width")
        carried = [x.type for x in (*self.operands[1:], *self.op.results)]
        self.require(carried == [types.index()] * width, f"must carry {width} indices")


class Post(_UsesQueue):
    """Producer: puts indices into a queue."""

    name = "sched.post"
    result_count = 0


class Take(_UsesQueue):
    """Consumer: waits for the oldest indices that it has not yet taken."""

    name = "sched.take"
    operand_count = 1
