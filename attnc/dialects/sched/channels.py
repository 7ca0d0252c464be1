"""The ops that bring tiles through shared memory."""

from __future__ import annotations

from typing import ClassVar

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.definition import (
    INTEGER,
    MEMREF,
    TYPE,
    Attribute,
    Flag,
    Op,
    Operand,
    Result,
    TypeKind,
)
from attnc.dialects.tile.kinds import TILE, LaidOut, Leading
from attnc.ir import types
from attnc.ir.rewrite import Mapping, attributes_of, producer, users
from attnc.targets.layouts import (
    BLOCK_COLUMNS,
    CHUNK_BYTES,
    GROUP_WARPS,
    SLAB_ROW_BYTES,
    SWIZZLE_ROWS,
    WARP_THREADS,
    Padded,
    SharedLayout,
    Slabs,
)

MOST_BOX = 256  # The most rows or columns that TMA copies at once.
TRANSPOSED_GRAIN = 32  # Of both sizes of a tile that a channel transposes.


def opaque(name: str) -> ir.Type:
    """One of the dialect's own types, such as `!sched.channel`."""
    return ir.OpaqueType.get("sched", name)


def opaque_kind(name: str) -> TypeKind:
    return TypeKind(f"a !sched.{name}", lambda type_: type_ == opaque(name))


def shared_tile(shape: list[int], scalar: ir.Type) -> ir.Type:
    """The type of a tile in shared memory."""
    return ir.MemRefType.get(shape, scalar, memory_space=ir.IntegerAttr.get(types.i64(), 3))


def row_bytes(tile_type: ir.Type) -> int:
    return int(tile_type.shape[1]) * types.size_bytes(tile_type)


def suits_slabs(columns: int, type_: ir.Type) -> bool:
    """Whether parts of this width each fill whole slabs, or lie within one."""
    return not columns % slab_columns(type_) or not slab_columns(type_) % columns


def slab_columns(type_: ir.Type) -> int:
    return SLAB_ROW_BYTES // types.size_bytes(type_)


def slab_count(tile_type: ir.Type) -> int:
    return Slabs.count(row_bytes(tile_type))


class Ring(Op):
    """A ring of `stages` slots at `offset` in shared memory, with its mbarriers at `barriers`."""

    BARRIER_BYTES: ClassVar[int] = 16  # For each slot: one barrier for "full", one for "empty".

    stages = Attribute(INTEGER)
    offset = Attribute(INTEGER, required=False)
    barriers = Attribute(INTEGER, required=False)

    @property
    def slot_bytes(self) -> int:
        raise NotImplementedError

    @property
    def size_bytes(self) -> int:
        return self.stages * self.slot_bytes

    @property
    def barrier_bytes(self) -> int:
        return self.stages * self.BARRIER_BYTES

    def is_used_by(self, kind: type[Op]) -> bool:
        return any(op.name == kind.name for op in users(self.result))

    def verify(self) -> None:
        super().verify()
        self.require(self.stages >= 1, "needs at least one stage")


class Channel(Ring):
    """Carries tiles of type `tile`: in swizzled slabs, or with rows `pitch` bytes apart.

    If the tiles are `stored` in 8 bits, its slots hold them so. Each is converted on its way to a
    receive, into one of `converted_stages` more slots that lie after those: widened to 16 bits, or
    transposed if `tile` has 8 bits too. Into one that is `led`, only the first warpgroup of the
    consumers puts, and only the others receive.
    """

    name = "sched.channel"
    result = Result(opaque_kind("channel"))
    tile_type = Attribute(TYPE, key="tile")
    pitch = Attribute(INTEGER, required=False)
    led = Flag()
    stored = Attribute(TYPE, required=False)
    converted_stages = Attribute(INTEGER, required=False)

    @property
    def transposes(self) -> bool:
        """If so, a row is also put in the order in which registers hold a left operand's."""
        return bool(self.stored == self.tile_type.element_type)

    @property
    def slot_type(self) -> ir.Type:
        """That of the tiles as they are sent."""
        shape = self.tile_type.shape[:: -1 if self.transposes else 1]
        return shared_tile(shape, self.stored or self.tile_type.element_type)

    @property
    def slot_layout(self) -> SharedLayout:
        if self.stored is None or self.pitch is None:
            return self.layout
        return Padded.for_runs(row_bytes(self.slot_type), CHUNK_BYTES)

    @property
    def layout(self) -> SharedLayout:
        return Slabs() if self.pitch is None else Padded(self.pitch)

    @property
    def readers(self) -> set[str]:
        """The names of the ops that use its received tiles."""
        slots = (x for op in users(self.result) for x in op.results)
        return {op.name for slot in slots for op in users(slot)}

    @property
    def _sends(self) -> list[Send]:
        return [Send(op) for op in users(self.result) if op.name in (Send.name, Fetch.name)]

    @property
    def is_gathered(self) -> bool:
        """Whether gathered rows are sent into it."""
        return any(send.is_gathered for send in self._sends)

    @property
    def takes_runs(self) -> bool:
        """Whether Hopper's schedule copies its gathered rows by TMA, 32 to a warp."""
        warps, rest = divmod(self.tile_type.shape[0], WARP_THREADS)
        suits = self.stored is None and not rest and warps <= GROUP_WARPS and self.is_gathered
        return suits and all(send.runs_along is not None for send in self._sends)

    @property
    def slot_bytes(self) -> int:
        return self.slot_layout.size_bytes(self.slot_type.shape[0], row_bytes(self.slot_type))

    @property
    def converted_bytes(self) -> int:
        return self.layout.size_bytes(self.tile_type.shape[0], row_bytes(self.tile_type))

    @property
    def size_bytes(self) -> int:
        return super().size_bytes + (self.converted_stages or 0) * self.converted_bytes

    @property
    def barrier_bytes(self) -> int:
        """Those of the converted slots follow, and then the word that ends the converting."""
        more = self.converted_stages + 1 if self.converted_stages else 0
        return super().barrier_bytes + more * self.BARRIER_BYTES

    def verify(self) -> None:
        super().verify()
        type_ = self.tile_type
        is_tile = isinstance(type_, ir.MemRefType) and type_.rank == 2 and type_.has_static_shape
        self.require(is_tile, "carries 2-D memrefs")
        rows = type_.shape[0]
        self.require(
            rows == 1 or (rows % SWIZZLE_ROWS == 0 and rows <= MOST_BOX),
            f"needs 1, 8, 16, ... or {MOST_BOX} rows, got {rows}",
        )
        if self.transposes:
            is_even = not any(n % TRANSPOSED_GRAIN or n > MOST_BOX for n in type_.shape)
            self.require(
                types.is_quantized(type_) and is_even and not self.is_used_by(Put),
                f"transposes 8 bits, in sent tiles of {TRANSPOSED_GRAIN}n rows and columns",
            )
        elif self.stored is not None:
            is_even = rows > 1 and not type_.shape[1] % CHUNK_BYTES and not self.is_used_by(Put)
            self.require(
                types.is_quantized(self.stored) and types.is_half(type_) and is_even,
                f"widens 8 bits to 16, in sent tiles of several rows and {CHUNK_BYTES}n columns",
            )
        has_slots = (self.converted_stages or 0) > 0
        is_due = self.stored is not None and (has_slots or self.offset is not None)
        self.require(
            has_slots == is_due, "needs converted_stages if, and only if, its tiles are stored"
        )


class _UsesChannel(Op):
    channel = Leading(opaque_kind("channel"))

    @property
    def channel_op(self) -> Channel:
        found = Channel.producing(self.channel)
        self.require(found, "needs the result of a sched.channel")
        assert found is not None
        return found


class Send(_UsesChannel, tile.Access):
    """Starts to copy a tile into a channel's next slot. A producer first waits until that is free.

    Gathered rows take all of the producer's threads, and are copied by cp.async unless the channel
    `takes_runs`. So are the elements of a tile of one row, if its indices are such tiles too.
    A tile that is `kept` is not released until it has been received again.
    """

    name = "sched.send"
    once = Flag()
    kept = Flag()
    runs_along = Attribute(INTEGER, required=False)

    @property
    def tile_type(self) -> ir.Type:
        return self.channel_op.slot_type

    @property
    def gathers_elements(self) -> bool:
        return self.is_gathered and self.tile_type.shape[0] == 1

    def verify(self) -> None:
        super().verify()
        is_alike = self.is_gathered == self.channel_op.is_gathered
        self.require(is_alike, "cannot share its channel with gathered rows")
        self.verify_runs(self.runs_along)
        if self.gathers_elements:
            is_plain = self.dims[1] == tile.UNIT and not self.has_ends
            self.require(is_plain and types.size_bytes(self.tile_type) == 4, "gathers 32-bit words")
            return
        contiguous = self.dims[1] == self.memref.type.rank - 1
        has_rows = self.dims[0] != tile.UNIT or self.is_gathered
        self.require(
            contiguous and has_rows, "needs a tile whose rows run along the memref's last axis"
        )
        self.require(self.is_aligned, f"needs a first column at a multiple of {CHUNK_BYTES} bytes")
        is_even = len(self.pieces) == 1 or self.piece_rows % SWIZZLE_ROWS == 0
        self.require(is_even, "needs pieces of 8, 16, ... rows")


class Receive(_UsesChannel):
    """Gives a channel's oldest tile that is not yet received. A consumer waits until it has landed.

    With `again`, the oldest that has been received once, and that has kept its slot since.
    """

    name = "sched.receive"
    result = Result(MEMREF)
    again = Flag()

    def verify(self) -> None:
        super().verify()
        self.require(self.result.type == self.channel_op.tile_type, "must give its channel's type")


class Fetch(Send):
    """A send and its receive as one op, before the warps have roles."""

    name = "sched.fetch"
    result = Result(MEMREF)

    def send(self, mapping: Mapping) -> None:
        """Insert its first half, reading the operands through `mapping`."""
        Send.create([mapping.get(x, x) for x in self.operands], **attributes_of(self.op))

    def receive(self) -> ir.Value:
        """Insert its second half."""
        return Receive.of(channel=self.channel, result=self.result.type).result


def is_received(value: ir.Value) -> bool:
    return producer(value, Fetch.name, Receive.name) is not None


class Put(_UsesChannel):
    """Writes a tile from registers into a channel's next slot, each warp its own part.

    In Hopper's schedule a consumer first waits until the slot is free, and a receive until every
    consumer has written; the producer has no part in it. In the cooperative one, a `sched.barrier`
    or a `sched.sync` must come before the receive, and the tile cannot be `transposed`.
    """

    name = "sched.put"
    tile = Operand(TILE)
    transposed = Flag()

    @property
    def is_column(self) -> bool:
        """Whether it lays a column of f32 out as a row."""
        type_ = self.tile.type
        return self.transposed and type_.shape[1] == 1 and type_.element_type == types.f32()

    def verify(self) -> None:
        super().verify()
        type_, carried = self.tile.type, self.channel_op.tile_type
        self.require(
            type_
            == ir.VectorType.get(
                carried.shape[:: -1 if self.transposed else 1], carried.element_type
            )
            and types.is_float(type_)
            and (type_.shape[1] % (2 * BLOCK_COLUMNS) == 0 or self.is_column),
            "needs a tile of its channel's floats, with 16, 32, ... columns",
        )


class Sync(Op):
    """In the cooperative schedule, waits until every warp is here and every send has landed."""

    name = "sched.sync"


class Barrier(Op):
    """In the cooperative schedule, waits until every warp is here. Sends stay under way."""

    name = "sched.barrier"


class _UsesSlot(Op):
    slot = Operand(MEMREF)

    def verify(self) -> None:
        super().verify()
        self.require(is_received(self.slot), "needs a received tile")


class Read(_UsesSlot, LaidOut):
    """Reads a received tile into registers, or its transpose."""

    name = "sched.read"
    result = Result(TILE)
    transposed = Flag()

    def verify(self) -> None:
        super().verify()
        shape = self.slot.type.shape[:: -1 if self.transposed else 1]
        wanted = ir.VectorType.get(shape, self.slot.type.element_type)
        self.require(self.result.type == wanted, f"must give {wanted}")


class Release(_UsesSlot):
    """Gives the slot of a received tile back to whoever fills its channel."""

    name = "sched.release"
