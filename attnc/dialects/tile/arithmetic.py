"""The ops that compute on tiles."""

from __future__ import annotations

from mlir import ir

from attnc.dialects.definition import INTEGER, STRING, Attribute, Flag, Op, Operand, Result
from attnc.dialects.tile.kinds import I1, TILE, LaidOut
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import walk

# On `arith.mulf`: its second operand is usually all ones, so a branch round it pays.
MOSTLY_ONE = "tile.mostly_one"


def mostly_by_one(product: ir.Value) -> ir.Value:
    product.owner.attributes[MOSTLY_ONE] = ir.UnitAttr.get()
    return product


def is_elementwise(op: ir.Operation) -> bool:
    return op.name.startswith(("arith.", "math.")) and len(op.results) == 1


class Iota(LaidOut):
    """Counts 0, 1, 2, ... in i32, down a tile of one column or along a tile of one row."""

    name = "tile.iota"
    result = Result(TILE)

    @classmethod
    def build(cls, shape: list[int]) -> ir.Value:
        return cls.of(result=ir.VectorType.get(shape, types.i32())).result

    def verify(self) -> None:
        super().verify()
        type_ = self.result.type
        self.require(
            1 in type_.shape and type_.element_type == types.i32(),
            "must give one row or one column of i32",
        )


class Any(Op):
    """Whether a tile of i1 holds a true."""

    name = "tile.any"
    flags = Operand(TILE)
    result = Result(I1)
    stored_rows = Flag()  # The rows that the task never stores may be left out.

    @classmethod
    def build(cls, flags: ir.Value, stored_rows: bool = False) -> ir.Value:
        return cls.of(flags=flags, result=types.i1(), stored_rows=stored_rows).result

    @property
    def has_one_row(self) -> bool:
        return bool(self.flags.type.shape[0] == 1)

    def verify(self) -> None:
        super().verify()
        self.require(self.flags.type.element_type == types.i1(), "takes a tile of i1")


class MayExceed(Op):
    """Whether some rows need more work: those where a column of sums is over `bound`, or is NaN.

    The sums are not negative. The result is true for such rows, and may be for any others. On a GPU
    each warp has its own, and so waits for no other. A branch on it may therefore only compute on
    tiles, and must give any other row that is kept the same either way.
    """

    name = "tile.may_exceed"
    sums = Operand(TILE)
    bound = Attribute(INTEGER)
    result = Result(I1)

    @classmethod
    def build(cls, sums: ir.Value, bound: int) -> ir.Value:
        return cls.of(sums=sums, bound=bound, result=types.i1()).result

    @classmethod
    def where(cls, flags: ir.Value) -> ir.Value:
        """For the rows where a column of flags holds."""
        ones = emit.constant(1.0, types.with_element(flags.type, types.f32()))
        return cls.build(emit.select(flags, ones, 0.0), 0)

    def verify(self) -> None:
        super().verify()
        type_ = self.sums.type
        is_column = type_.shape[1] == 1 and type_.element_type in (types.f32(), types.f64())
        self.require(is_column, "takes a column of f32 or f64")
        self.require(
            _only_skips_work(self.result),
            "can only decide an scf.if that gives tiles, by arithmetic and reductions",
        )


def _only_skips_work(flag: ir.Value) -> bool:
    """A branch may pass the flag on, to others that do so."""
    allowed = ("scf.if", "scf.yield", "vector.broadcast", Iota.name, Reduce.name)

    def is_harmless(user: ir.Operation, number: int) -> bool:
        if user.name == "scf.yield" and user.parent.name == "scf.if":
            return _only_skips_work(user.parent.results[number])
        computes = all(is_elementwise(op) or op.name in allowed for op in walk(user))
        return (
            user.name == "scf.if" and computes and all(types.is_tile(x.type) for x in user.results)
        )

    return all(is_harmless(use.owner.operation, use.operand_number) for use in flag.uses)


class Sum(Op):
    """The sum of all of a tile's i32 or i64, as a scalar. It wraps round."""

    name = "tile.sum"
    terms = Operand(TILE)
    result = Result()

    @classmethod
    def build(cls, terms: ir.Value) -> ir.Value:
        return cls.of(terms=terms, result=terms.type.element_type).result

    def verify(self) -> None:
        super().verify()
        is_whole = self.terms.type.element_type == self.result.type in (types.i32(), types.i64())
        self.require(is_whole, "takes a tile of i32 or i64, and gives one of those")


class Largest(Op):
    """The largest of all of a tile's i32, which are taken as unsigned, as a scalar."""

    name = "tile.largest"
    numbers = Operand(TILE)
    result = Result()

    @classmethod
    def build(cls, numbers: ir.Value) -> ir.Value:
        return cls.of(numbers=numbers, result=types.i32()).result

    def verify(self) -> None:
        super().verify()
        is_whole = self.numbers.type.element_type == self.result.type == types.i32()
        self.require(is_whole, "takes a tile of i32, and gives an i32")


class Reduce(Op):
    """Folds each row of a tile into `initial`, in any order. `kind` is "add" or "max".

    "max" skips a NaN in the tile; `initial` must hold none.
    """

    name = "tile.reduce"
    source = Operand(TILE)
    initial = Operand(TILE)
    result = Result(TILE)
    kind = Attribute(STRING)

    @classmethod
    def build(cls, kind: str, source: ir.Value, initial: ir.Value) -> ir.Value:
        return cls.of(source=source, initial=initial, result=initial.type, kind=kind).result

    def verify(self) -> None:
        super().verify()
        self.require(self.kind in ("add", "max"), f'kind must be "add" or "max", got "{self.kind}"')
        source = self.source.type
        self.require(
            source.element_type == types.accumulator(source), "reduces a tile of f32 or f64"
        )
        column = ir.VectorType.get([source.shape[0], 1], source.element_type)
        self.require(
            self.initial.type == column == self.result.type,
            f"needs an initial value and a result of type {column}",
        )


class Contract:
    """A `vector.contract` that computes `lhs @ rhs + acc`. One operand may be transposed.

    Operands of i8 are signed, and their sums are floats too.
    """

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
            and (types.is_float(self.lhs.type) or types.element(self.lhs.type) == types.i8())
            and types.element(self.acc.type) == types.accumulator(self.lhs.type)
        ):
            raise error(
                self.op,
                "a matmul in a kernel must be (m, k) x (k, n), (m, k) x (n, k) or (k, m) x (k, n) "
                "on floats or i8, summed into (m, n) in f32, or in f64 for f64",
            )
