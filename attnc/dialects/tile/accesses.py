"""The ops that read and write memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Self

from mlir import ir

from attnc.dialects.definition import (
    INDEX,
    INTEGER,
    INTEGERS,
    MEMREF,
    STRING,
    Attribute,
    Flag,
    Op,
    Operand,
    Operands,
    Result,
    TypeKind,
)
from attnc.dialects.tile.indices import is_multiple
from attnc.dialects.tile.kinds import TILE, LaidOut, Leading
from attnc.ir import emit, types
from attnc.targets.layouts import CHUNK_BYTES

# In `dims`: the tile has size 1 on this axis and runs along no axis of the memref.
UNIT = -1
# Positions are i32 in tiles and on the GPU. This leaves room to add two of them.
MAX_EXTENT = 2**30
RUN_ROWS = 16  # See `Load`.


def _is_place(type_: ir.Type) -> bool:
    if not types.is_tile(type_):
        return bool(type_ == types.index())
    return 1 in type_.shape and type_.element_type in (types.i32(), types.i64())


_PLACE = TypeKind("an index, or a row or column of i32 or i64", _is_place)


def check_extents(what: str, sizes: Sequence[emit.Operand]) -> None:
    """Have the host check, at run time, each size that may be over `MAX_EXTENT`."""
    for size in sizes:
        if not isinstance(size, int) or size > MAX_EXTENT:
            message = f"{what} must be at most {MAX_EXTENT}"
            emit.check(emit.compare("ule", size, MAX_EXTENT), message)


class Piece(NamedTuple):
    """Where some rows of a tile lie. For them, the memref's axis stops at `end` if not before."""

    indices: Sequence[emit.Operand]
    end: emit.Operand | None = None


class Access(Op):
    """An op that moves a tile to or from `memref`. `places` are the indices of its corner.

    Axis `a` of the tile runs along axis `dims[a]` of the memref. With the attribute `pieces`, the
    tile's rows come in that many equal runs, and `places` are each one's indices and end.

    Elements past an end are outside, and so is all of a piece that starts at a negative index.

    An index that is a tile of one column gives each row a place of its own. Such rows are
    "gathered": they run along no axis, and an end counts the tile's own rows.
    """

    memref = Operand(MEMREF)
    places = Operands(_PLACE)
    dims = Attribute(INTEGERS)
    piece_count = Attribute(INTEGER, required=False, key="pieces")

    @classmethod
    def at(
        cls,
        leading: Sequence[ir.Value],
        pieces: Sequence[Piece],
        dims: Sequence[int],
        results: Sequence[ir.Type] = (),
    ) -> Self:
        """Insert the op for these pieces. `leading` are its operands up to the memref."""
        has_ends = pieces[0].end is not None
        places = [emit.constant(x) for at, end in pieces for x in (*at, *[end] * has_ends)]
        return cls.create([*leading, *places], results, dims=dims, pieces=has_ends and len(pieces))

    @property
    def pieces(self) -> list[Piece]:
        places, rank = self.places, self.memref.type.rank
        if not self.has_ends:
            return [Piece(places)]
        starts = range(0, len(places), rank + 1)
        return [Piece(places[i : i + rank], places[i + rank]) for i in starts]

    @property
    def has_ends(self) -> bool:
        return self.piece_count is not None

    @property
    def widens(self) -> bool:
        """Whether it reads elements of 8 bits as floats of 16."""
        return False

    @property
    def row_indices(self) -> list[ir.Value]:
        return [x for x in self.places if types.is_tile(x.type)]

    @property
    def is_gathered(self) -> bool:
        return bool(self.row_indices)

    @property
    def gathers_elements(self) -> bool:
        """Whether its tile is one row, each of whose elements has a place of its own."""
        return False

    @property
    def is_aligned(self) -> bool:
        """Whether each piece is known to start at a whole chunk of the memref's last axis."""
        chunk = CHUNK_BYTES // types.size_bytes(self.memref.type)
        return all(is_multiple(x, chunk) for piece in self.pieces for x in piece.indices[-1:])

    @property
    def piece_rows(self) -> int:
        return int(self.tile_type.shape[0]) // (self.piece_count or 1)

    @property
    def tile_type(self) -> ir.Type:
        raise NotImplementedError

    def verify(self) -> None:
        super().verify()
        rank, tile = self.memref.type.rank, self.tile_type
        self.require(not self.has_ends or self.piece_count > 0, "needs at least one piece")
        count = self.piece_count * (rank + 1) if self.has_ends else rank
        self.require(len(self.places) == count, f"needs {count} indices of type index")
        self.require(
            tile.element_type == self.memref.type.element_type or self.widens,
            f"has a tile of {tile.element_type} but a memref of {self.memref.type.element_type}",
        )
        along = [dim for dim in self.dims if dim != UNIT]
        shape = (
            [1, 1 if self.gathers_elements else tile.shape[1]] if self.is_gathered else tile.shape
        )
        self.require(
            len(self.dims) == 2
            and len(set(along)) == len(along)
            and all(0 <= dim < rank for dim in along)
            and all(n == 1 for n, dim in zip(shape, self.dims, strict=True) if dim == UNIT),
            "needs two dims: distinct axes of the memref, or -1 where the tile has size 1",
        )
        if self.is_gathered:
            self._verify_gathered()
        elif self.has_ends:
            is_even = tile.shape[0] % self.piece_count == 0 and self.dims[0] != UNIT
            self.require(is_even, "needs rows that divide into its pieces")

    def verify_runs(self, axis: int | None) -> None:
        others = set(range(self.memref.type.rank)) - {self.dims[1]}
        self.require(
            axis is None or (self.is_gathered and axis in others),
            "needs gathered rows to run along an axis, other than that of its columns",
        )

    def _verify_gathered(self) -> None:
        (indices, end), *others = self.pieces
        scalars = [end, None if self.dims[1] == UNIT else indices[self.dims[1]]]
        self.require(
            not others
            and self.dims[0] == UNIT
            and not any(types.is_tile(x.type) for x in filter(None, scalars)),
            "gathers rows, and so needs one piece, a first dim of -1, and a scalar column and end",
        )
        shape = self.tile_type.shape if self.gathers_elements else [self.tile_type.shape[0], 1]
        is_even = max(shape) > 1 and all(x.type.shape == shape for x in self.row_indices)
        self.require(is_even, "needs several rows to gather, and an index for each")


class Load(Access, LaidOut):
    """Reads a tile. Elements that are outside are zero.

    An array of f8E4M3FN, f8E5M2 or i8 can be read as f16 or bf16, which hold each value exactly.

    `once` says that it will not be read again soon, so a cache need not keep it. On a GPU, a
    `direct` load does not pass through shared memory. Where two loads in the steps of a loop read
    one tile, `sched.visit` tells the "first" from the one that reads it "again".

    `runs_along` is a hint for gathered rows: each `RUN_ROWS` of them mostly follow one another
    along that axis of the memref.
    """

    name = "tile.load"
    result = Result(TILE)
    once = Flag()
    direct = Flag()
    runs_along = Attribute(INTEGER, required=False)
    visit = Attribute(STRING, required=False, key="sched.visit")

    @property
    def widens(self) -> bool:
        return types.is_quantized(self.memref.type) and types.is_half(self.tile_type)

    def verify(self) -> None:
        super().verify()
        self.require(self.visit in (None, "first", "again"), 'must visit "first" or "again"')
        self.verify_runs(self.runs_along)

    @classmethod
    def build(
        cls, memref: ir.Value, indices: Sequence[ir.Value], dims: list[int], shape: list[int]
    ) -> ir.Value:
        result = ir.VectorType.get(shape, memref.type.element_type)
        return cls.of(memref=memref, places=indices, result=result, dims=dims).result

    @property
    def tile_type(self) -> ir.Type:
        return self.result.type


class Store(Access):
    """Writes a tile. Elements that are outside are dropped."""

    name = "tile.store"
    tile = Leading(TILE)

    @property
    def tile_type(self) -> ir.Type:
        return self.tile.type

    def verify(self) -> None:
        super().verify()
        self.require(len(self.pieces) == 1, "writes one piece")


class Gather(LaidOut):
    """Reads the element of a memref at each position of its index tiles, or zero outside it.

    `ahead` says that it is likely to miss the caches, so a GPU should copy it in early if it can.
    """

    name = "tile.gather"
    memref = Operand(MEMREF)
    indices = Operands(TILE)
    result = Result(TILE)
    ahead = Flag()

    def verify(self) -> None:
        super().verify()
        memref, result = self.memref.type, self.result.type
        self.require(
            result.element_type == memref.element_type
            and _are_index_tiles(self.indices, memref, result),
            "needs a tile of i32 or i64 for each axis, and gives one of the memref's elements",
        )


class ScatterAdd(Op):
    """Atomically adds each element of a tile to a memref, at its index tiles, if that is inside."""

    name = "tile.scatter_add"
    terms = Operand(TILE)
    memref = Operand(MEMREF)
    indices = Operands(TILE)
    stored_rows = Flag()  # As for `tile.any`.

    def verify(self) -> None:
        super().verify()
        terms, memref = self.terms.type, self.memref.type
        self.require(
            terms.shape[0] > 1
            and terms.element_type == memref.element_type
            and terms.element_type in (types.i32(), types.i64(), types.f32(), types.f64())
            and _are_index_tiles(self.indices, memref, terms),
            "needs several rows of the memref's i32, i64, f32 or f64, and an index tile per axis",
        )


class FetchAdd(ScatterAdd):
    """A `tile.scatter_add` of a column of i32 that gives what each element held just before.

    Where a term is zero, or its place is outside, it gives zero.
    """

    name = "tile.fetch_add"
    result = Result(TILE)

    def verify(self) -> None:
        super().verify()
        column = ir.VectorType.get([self.terms.type.shape[0], 1], types.i32())
        self.require(self.terms.type == self.result.type == column, "takes and gives i32 columns")


def _are_index_tiles(indices: Sequence[ir.Value], memref: ir.Type, like: ir.Type) -> bool:
    allowed = [types.with_element(like, scalar) for scalar in (types.i32(), types.i64())]
    return len(indices) == memref.rank and all(x.type in allowed for x in indices)


class Element(Op):
    """Reads one integer of a memref, or zero outside it."""

    name = "tile.element"
    memref = Operand(MEMREF)
    indices = Operands(INDEX)
    result = Result()

    @classmethod
    def build(cls, memref: ir.Value, *indices: emit.Operand) -> ir.Value:
        at = list(map(emit.constant, indices))
        return cls.of(memref=memref, indices=at, result=memref.type.element_type).result

    def verify(self) -> None:
        super().verify()
        self.require(
            len(self.indices) == self.memref.type.rank
            and self.result.type == self.memref.type.element_type
            and self.result.type in (types.i32(), types.i64()),
            "needs an index for each axis, and gives one of the memref's i32 or i64",
        )
