"""The tile level: kernels that compute on 2-D vectors. Nothing from here down knows attention.

A kernel is a function marked `tile.kernel` whose `scf.forall` lists independent tasks. A task is
made of the ops below, `vector.contract`, `vector.broadcast`, elementwise `arith` and `math` ops,
`scf.for`, `scf.if`, and loads and stores of scalars. A value for each row is a tile of one column,
and the other way round.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar, NamedTuple, Self

from mlir import ir
from mlir.dialects import scf

from attnc.dialects import emit, types
from attnc.dialects.definition import Op
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import body, constant_of, erase_if_unused, ops, symbol_name, walk

KERNEL = "tile.kernel"
# On `scf.forall`: tasks get shorter along its last dim, so they should start in that order.
LONGEST_FIRST = "tile.longest_first"
# On `arith.mulf`: its second operand is usually all ones, so a branch round it pays.
MOSTLY_ONE = "tile.mostly_one"

# In `dims`: the tile has size 1 on this axis and runs along no axis of the memref.
UNIT = -1
# Positions are i32 in tiles and on the GPU. This leaves room to add two of them.
MAX_EXTENT = 2**30


def is_elementwise(op: ir.Operation) -> bool:
    return op.name.startswith(("arith.", "math.")) and len(op.results) == 1


class Piece(NamedTuple):
    """Where some rows of a tile lie. For them, the memref's axis stops at `end` if not before."""

    indices: Sequence[emit.Operand]
    end: emit.Operand | None = None


class Access(Op):
    """An op that moves a tile to or from `memref` at `indices`.

    Axis `a` of the tile runs along axis `dims[a]` of the memref. With the attribute `pieces`, the
    tile's rows come in that many equal runs, and the operands are each one's indices and end.
    """

    memref_operand: ClassVar[int] = 0

    @property
    def memref(self) -> ir.Value:
        return self.operands[self.memref_operand]

    @classmethod
    def at(
        cls,
        leading: Sequence[ir.Value],
        pieces: Sequence[Piece],
        dims: Sequence[int],
        results: Sequence[ir.Type] = (),
    ) -> Self:
        """`leading` are the operands up to the memref."""
        has_ends = pieces[0].end is not None
        places = [emit.constant(x) for at, end in pieces for x in (*at, *[end] * has_ends)]
        return cls.create([*leading, *places], results, dims=dims, pieces=has_ends and len(pieces))

    @property
    def pieces(self) -> list[Piece]:
        places, rank = self.operands[self.memref_operand + 1 :], self.memref.type.rank
        if not self.has("pieces"):
            return [Piece(places)]
        starts = range(0, len(places), rank + 1)
        return [Piece(places[i : i + rank], places[i + rank]) for i in starts]

    @property
    def piece_rows(self) -> int:
        return int(self.tile_type.shape[0]) // len(self.pieces)

    @property
    def dims(self) -> list[int]:
        return list(self.attribute("dims", ir.DenseI64ArrayAttr, "an array of i64"))

    @property
    def tile_type(self) -> ir.Type:
        raise NotImplementedError

    def verify(self) -> None:
        super().verify()
        has_memref = len(self.operands) > self.memref_operand
        self.require(has_memref and isinstance(self.memref.type, ir.MemRefType), "needs a memref")
        rank, tile = self.memref.type.rank, self.tile_type
        count = self.integer("pieces") * (rank + 1) if self.has("pieces") else rank
        self.require(
            [x.type for x in self.operands[self.memref_operand + 1 :]] == [types.index()] * count,
            f"needs {count} indices of type index",
        )
        self.require(isinstance(tile, ir.ShapedType) and tile.rank == 2, "needs a 2-D tile")
        self.require(
            tile.element_type == self.memref.type.element_type,
            f"has a tile of {tile.element_type} but a memref of {self.memref.type.element_type}",
        )
        along = [dim for dim in self.dims if dim != UNIT]
        self.require(
            len(self.dims) == 2
            and len(set(along)) == len(along)
            and all(0 <= dim < rank for dim in along)
            and all(n == 1 for n, dim in zip(tile.shape, self.dims, strict=True) if dim == UNIT),
            "needs two dims: distinct axes of the memref, or -1 where the tile has size 1",
        )
        if self.has("pieces"):
            is_even = count and tile.shape[0] % len(self.pieces) == 0 and self.dims[0] != UNIT
            self.require(is_even, "needs rows that divide into its pieces")


class Load(Access):
    """Reads a tile. Elements past the end of the memref are zero; indices are not negative.

    `once` says that it will not be read again soon, so a cache need not keep it.
    """

    name = "tile.load"
    result_count = 1

    @classmethod
    def build(
        cls, memref: ir.Value, indices: Sequence[ir.Value], dims: list[int], shape: list[int]
    ) -> ir.Value:
        result = ir.VectorType.get(shape, memref.type.element_type)
        return cls.create([memref, *indices], [result], dims=dims).result

    @property
    def tile_type(self) -> ir.Type:
        return self.result.type


class Store(Access):
    """Writes a tile. Elements past the end of the memref are dropped."""

    name = "tile.store"
    result_count = 0
    memref_operand = 1

    @property
    def tile_type(self) -> ir.Type:
        return self.operands[0].type

    def verify(self) -> None:
        super().verify()
        self.require(len(self.pieces) == 1, "writes one piece")


class _Stashed(Op):
    """An op on a contiguous memref whose last axis holds one whole tile, at in-range indices.

    The order of the tile's elements there is the target's own: whichever it moves fastest.
    """

    memref_operand: ClassVar[int] = 0

    @property
    def memref(self) -> ir.Value:
        return self.operands[self.memref_operand]

    @property
    def indices(self) -> list[ir.Value]:
        return self.operands[self.memref_operand + 1 :]

    @property
    def tile_type(self) -> ir.Type:
        return (self.operands[0] if self.memref_operand else self.result).type

    def verify(self) -> None:
        super().verify()
        has_memref = len(self.operands) > self.memref_operand
        self.require(has_memref and types.is_memref(self.memref.type), "needs a memref")
        tile, shape = self.tile_type, types.extents(self.memref.type)
        self.require(
            types.is_tile(tile)
            and tile.element_type == types.f32()
            and not any(size % 16 for size in tile.shape),
            "needs a tile of f32, with sizes in steps of 16",
        )
        self.require(
            self.memref.type == types.contiguous([*shape[:-1], math.prod(tile.shape)], types.f32())
            and [x.type for x in self.indices] == [types.index()] * (len(shape) - 1),
            "needs a contiguous memref whose last axis holds the tile, and the others' indices",
        )


class Stash(_Stashed):
    """Writes a tile for `tile.unstash`. If it `adds`, it adds to what is there, atomically."""

    name = "tile.stash"
    result_count = 0
    memref_operand = 1

    @staticmethod
    def allocate(counts: Sequence[emit.Operand], tile: ir.Type) -> ir.Value:
        return emit.allocate(
            types.contiguous([*counts, math.prod(tile.shape)], tile.element_type),
            [x for x in counts if isinstance(x, ir.Value)],
        )

    @classmethod
    def build(
        cls, tile: ir.Value, memref: ir.Value, at: Sequence[emit.Operand], adds: bool = False
    ) -> None:
        cls.create([tile, memref, *map(emit.constant, at)], adds=adds)


class Unstash(_Stashed):
    """Reads a tile that was stashed, or with `transposed`, its transpose."""

    name = "tile.unstash"
    result_count = 1

    @classmethod
    def build(
        cls, memref: ir.Value, at: Sequence[emit.Operand], tile: ir.Type, transposed: bool
    ) -> ir.Value:
        return cls.create([memref, *map(emit.constant, at)], [tile], transposed=transposed).result


class Iota(Op):
    """0, 1, 2, ... in i32, down a tile of one column or along a tile of one row."""

    name = "tile.iota"
    operand_count, result_count = 0, 1

    @classmethod
    def build(cls, shape: list[int]) -> ir.Value:
        return cls.create([], [ir.VectorType.get(shape, types.i32())]).result

    def verify(self) -> None:
        super().verify()
        type_ = self.result.type
        self.require(
            types.is_tile(type_) and 1 in type_.shape and type_.element_type == types.i32(),
            "must give one row or one column of i32",
        )


class Gather(Op):
    """The element of a memref at each position of its index tiles, or zero outside it."""

    name = "tile.gather"
    result_count = 1

    def verify(self) -> None:
        super().verify()
        self.require(self.operands and types.is_memref(self.operands[0].type), "needs a memref")
        (memref, *indices), result = (x.type for x in self.operands), self.result.type
        self.require(
            types.is_tile(result)
            and result.element_type == memref.element_type
            and _are_index_tiles(indices, memref, result),
            "needs a tile of i32 or i64 for each axis, and gives one of the memref's elements",
        )


class ScatterAdd(Op):
    """Atomically adds each element of a tile to a memref, at its index tiles, if that is inside."""

    name = "tile.scatter_add"
    result_count = 0

    def verify(self) -> None:
        super().verify()
        has_memref = len(self.operands) > 1 and types.is_memref(self.operands[1].type)
        self.require(has_memref, "needs a tile and a memref")
        terms, memref, *indices = (x.type for x in self.operands)
        self.require(
            types.is_tile(terms)
            and terms.shape[0] > 1
            and terms.element_type == memref.element_type
            and terms.element_type in (types.i64(), ir.F64Type.get())
            and _are_index_tiles(indices, memref, terms),
            "needs several rows of the memref's i64 or f64, and a tile of i32 or i64 for each axis",
        )


def _are_index_tiles(indices: Sequence[ir.Type], memref: ir.Type, like: ir.Type) -> bool:
    allowed = [types.with_element(like, scalar) for scalar in (types.i32(), types.i64())]
    return len(indices) == memref.rank and all(x in allowed for x in indices)


class Element(Op):
    """One integer of a memref, or zero outside it."""

    name = "tile.element"
    result_count = 1

    @classmethod
    def build(cls, memref: ir.Value, *indices: emit.Operand) -> ir.Value:
        operands = [memref, *map(emit.constant, indices)]
        return cls.create(operands, [memref.type.element_type]).result

    def verify(self) -> None:
        super().verify()
        self.require(self.operands and types.is_memref(self.operands[0].type), "needs a memref")
        memref, *indices = (x.type for x in self.operands)
        self.require(
            indices == [types.index()] * memref.rank
            and self.result.type == memref.element_type
            and self.result.type in (types.i32(), types.i64()),
            "needs an index for each axis, and gives one of the memref's i32 or i64",
        )


class Any(Op):
    """Whether a tile of i1 holds a true."""

    name = "tile.any"
    operand_count, result_count = 1, 1

    @classmethod
    def build(cls, flags: ir.Value) -> ir.Value:
        return cls.create([flags], [types.i1()]).result

    def verify(self) -> None:
        super().verify()
        flags = self.operands[0].type
        is_flags = types.is_tile(flags) and flags.element_type == types.i1() == self.result.type
        self.require(is_flags, "takes a tile of i1 and gives an i1")


class Reduce(Op):
    """Folds each row of a tile into `initial`, in any order. `kind` is "add" or "max".

    "max" skips a NaN in the tile; `initial` must hold none.
    """

    name = "tile.reduce"
    operand_count, result_count = 2, 1

    @classmethod
    def build(cls, kind: str, source: ir.Value, initial: ir.Value) -> ir.Value:
        return cls.create([source, initial], [initial.type], kind=kind).result

    @property
    def kind(self) -> str:
        return str(self.attribute("kind", ir.StringAttr, '"add" or "max"').value)

    def verify(self) -> None:
        super().verify()
        self.require(self.kind in ("add", "max"), f'kind must be "add" or "max", got "{self.kind}"')
        source = self.operands[0].type
        is_wide = types.is_float(source) and not types.is_half(source)
        self.require(types.is_tile(source) and is_wide, "reduces a tile of f32 or f64")
        column = ir.VectorType.get([source.shape[0], 1], source.element_type)
        self.require(
            self.operands[1].type == column == self.result.type,
            f"needs an initial value and a result of type {column}",
        )


def erase_unused(root: ir.Operation) -> None:
    """Upstream does not know that these ops have no effects."""
    reads = (Gather.name, Element.name, Load.name, Unstash.name)
    for op in reversed(walk(root)):
        if is_elementwise(op) or op.name in ("vector.broadcast", Iota.name, *reads):
            erase_if_unused(op)


class Contract:
    """A `vector.contract` that computes `lhs @ rhs + acc`. One factor may be transposed."""

    name = "vector.contract"

    def __init__(self, op: ir.Operation) -> None:
        self.op = op
        self.lhs, self.rhs, self.acc = op.operands
        self.result = op.results[0]

    @staticmethod
    def _maps(lhs_transposed: bool = False, rhs_transposed: bool = False) -> ir.Attribute:
        m, n, k = (ir.AffineDimExpr.get(i) for i in range(3))
        exprs = ([k, m] if lhs_transposed else [m, k], [n, k] if rhs_transposed else [k, n], [m, n])
        return ir.ArrayAttr.get([ir.AffineMapAttr.get(ir.AffineMap.get(3, 0, e)) for e in exprs])

    @classmethod
    def build(
        cls,
        lhs: ir.Value,
        rhs: ir.Value,
        acc: ir.Value,
        rhs_transposed: bool = False,
        lhs_transposed: bool = False,
    ) -> ir.Value:
        kinds = ("parallel", "parallel", "reduction")
        iterators = [ir.Attribute.parse(f"#vector.iterator_type<{kind}>") for kind in kinds]
        return emit.value(
            cls.name,
            [lhs, rhs, acc],
            acc.type,
            indexing_maps=cls._maps(lhs_transposed, rhs_transposed),
            iterator_types=ir.ArrayAttr.get(iterators),
        )

    @property
    def rhs_transposed(self) -> bool:
        return bool(self.op.attributes["indexing_maps"] == self._maps(rhs_transposed=True))

    @property
    def lhs_transposed(self) -> bool:
        return bool(self.op.attributes["indexing_maps"] == self._maps(lhs_transposed=True))

    def verify(self) -> None:
        if not (
            self.op.attributes["indexing_maps"]
            == self._maps(self.lhs_transposed, self.rhs_transposed)
            and str(self.op.attributes["kind"]) == "#vector.kind<add>"
            and types.is_float(self.lhs.type)
            and types.element(self.acc.type) == types.accumulator(self.lhs.type)
        ):
            raise error(
                self.op,
                "a product in a kernel must be (m, k) x (k, n), (m, k) x (n, k) or (k, m) x (k, n) "
                "on floats, summed into (m, n) in f32, or in f64 for f64",
            )


class Tasks:
    """The `scf.forall` of a kernel. It counts from 0 in steps of 1."""

    def __init__(self, op: ir.Operation) -> None:
        self.op = op
        self.body = body(op)

    @classmethod
    @contextmanager
    def build(cls, counts: Sequence[emit.Operand]) -> Iterator[Self]:
        forall = scf.ForallOp([0] * len(counts), list(counts), [1] * len(counts))
        tasks = cls(forall.operation)
        with ir.InsertionPoint(tasks.body):
            yield tasks
            scf.InParallelOp()

    @property
    def counts(self) -> list[emit.Operand]:
        dynamic = iter(self.op.operands)
        static = self.op.attributes["staticUpperBound"]
        return [next(dynamic) if ir.ShapedType.is_dynamic_size(n) else n for n in static]

    def verify(self) -> None:
        attributes = self.op.attributes
        if (
            set(attributes["staticLowerBound"]) - {0}
            or set(attributes["staticStep"]) - {1}
            or len(self.op.results)
        ):
            raise error(self.op, "a kernel's scf.forall must count from 0 by 1 and give no result")


class Kernel:
    """A function marked `tile.kernel`. It takes memrefs and scalars, and the host calls it."""

    _STRUCTURE = frozenset(
        [
            "scf.forall",
            "scf.forall.in_parallel",
            "scf.for",
            "scf.if",
            "scf.while",
            "scf.condition",
            "scf.yield",
            "func.return",
            "memref.dim",
            "memref.load",
            "memref.store",
            "vector.broadcast",
            "vector.contract",
        ]
    )

    def __init__(self, op: ir.Operation) -> None:
        self.op = op
        self.name = symbol_name(op)

    @classmethod
    def all_in(cls, module: ir.Module) -> list[Self]:
        functions = (op for op in ops(module.body) if op.name == "func.func")
        return [cls(op) for op in functions if KERNEL in op.attributes]

    @property
    def body(self) -> ir.Block:
        return body(self.op)

    @property
    def tasks(self) -> Tasks:
        """The loop over tasks. Upstream folds away a loop of one task; this restores it."""
        found = [op for op in ops(self.body) if op.name == "scf.forall"]
        if found:
            return Tasks(found[0])
        *work, end = ops(self.body)
        with ir.InsertionPoint(end), self.op.location, Tasks.build([1]) as tasks:
            for op in work:
                tasks.body.append(op)
        return tasks

    def calls(self) -> list[ir.Operation]:
        found = walk(self.op.parent.operation, "func.call")
        return [call for call in found if call.attributes["callee"].value == self.name]

    def verify(self) -> None:
        if len(self.op.regions[0].blocks) != 1 or self.op.attributes["function_type"].value.results:
            raise error(self.op, "a kernel must have one block and return nothing")
        for argument in self.body.arguments:
            is_scalar = isinstance(argument.type, ir.FloatType | ir.IntegerType | ir.IndexType)
            if not is_scalar and not isinstance(argument.type, ir.MemRefType):
                raise error(self.op, f"a kernel takes memrefs and scalars, not {argument.type}")
        for op in walk(self.op)[1:]:
            self._verify_op(op)
        self._verify_tasks()

    def _verify_op(self, op: ir.Operation) -> None:
        is_own = op.name.startswith(("tile.", "sched."))
        if not (is_own or is_elementwise(op) or op.name in self._STRUCTURE):
            raise error(op, f"'{op.name}' cannot be used in a kernel")
        for result in op.results:
            if isinstance(result.type, ir.ShapedType) and not is_own:
                if not types.is_tile(result.type):
                    raise error(op, f"a kernel computes on 2-D vectors, not {result.type}")
                if op.name == "arith.constant" and constant_of(result) is None:
                    raise error(op, "a constant tile must hold one value throughout")
        if op.name == Contract.name:
            Contract(op).verify()

    def _verify_tasks(self) -> None:
        loops = walk(self.op, "scf.forall")
        for loop in loops:
            Tasks(loop).verify()
        if not loops or any(op.name.startswith("sched.") for op in walk(self.op)):
            return
        for op in (*loops[1:], *ops(self.body)):
            is_setup = is_elementwise(op) or op.name in (
                "memref.dim",
                "memref.load",
                "memref.store",
                "vector.broadcast",
                Iota.name,
            )
            if op != loops[0] and op.name != "func.return" and not is_setup:
                raise error(op, f"'{op.name}' must be inside the kernel's one scf.forall")
