"""Derives, from the affine parts of a mask function, bounds on a task's visible columns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.dialects import attn
from attnc.dialects.indexed import K2
from attnc.dialects.tile import MAX_EXTENT
from attnc.ir import emit, types
from attnc.ir.predicates import ORDERINGS, predicate_of
from attnc.ir.rewrite import body, constant_of, producer, terminator

# A sum of the function's arguments, by position, with integer factors. None is the constant term.
Linear = dict[int | None, int]
_WIDE_REACH = 2**61  # Sides of a comparison that stay within this do not wrap round in 64 bits.

# predicate -> each (sign, gap) such that it implies sign * (a - b) >= gap.
_INEQUALITIES = {name: [x] for name, x in ORDERINGS.items()} | {"eq": [(1, 0), (-1, 0)]}
_OPPOSITES = {"sge": "slt", "sgt": "sle", "sle": "sgt", "slt": "sge", "ne": "eq"}


@dataclass(frozen=True)
class ColumnRanges:
    """For one tile of rows: the columns that some row may see, and those that every row sees.

    Both are half-open. They speak only of the function's affine parts.
    """

    some: tuple[emit.Operand, emit.Operand]
    full: tuple[emit.Operand, emit.Operand]

    def meets(self, column: ir.Value, width: int) -> ir.Value:
        """Whether some row may see one of the `width` columns from `column`."""
        first, end = self.some
        reaches = emit.compare("sgt", emit.add(column, width), first)
        return emit.bit_and(reaches, emit.compare("slt", column, end))

    def only_if(self, some: ir.Value, full: ir.Value) -> ColumnRanges:
        """Each is emptied unless its condition holds."""
        pairs = ((some, self.some), (full, self.full))
        return ColumnRanges(*((x[0], emit.select(kept, x[1], 0)) for kept, x in pairs))


class Inequality(NamedTuple):
    """It says that the form is 0 or more. One that `is_wide` may leave 32 bits."""

    form: Linear
    is_wide: bool


class MaskBounds:
    """Of an op's mask function. The columns are the keys (K2) or the queries (M)."""

    def __init__(self, op: attn.AttentionLike, across: int) -> None:
        self.block = body(op.function("mask"))
        self.column = op.index_count + (across == K2)  # Which argument they are.
        self._captures = range(len(self.block.arguments))[op.index_count + 4 :]
        parts = {x: self._inequalities(x) for x in _conjuncts(terminator(self.block).operands[0])}
        self.inequalities = [x for own in parts.values() for x in own]
        self.forms = [x.form for x in self.inequalities]
        # The function is the `and` of these: those that the bounds stand for, and the others.
        self.affine = [part for part, forms in parts.items() if forms]
        self.others = [part for part, forms in parts.items() if not forms]

    @property
    def is_band(self) -> bool:
        """Whether the columns are bounded on both sides, as by a window."""
        return {-1, 1} <= {form.get(self.column) for form in self.forms}

    def column_ranges(
        self, arguments: Sequence[tuple[emit.Operand, emit.Operand]], count: emit.Operand
    ) -> ColumnRanges:
        """`arguments` has the least and the most of each in the tile, and 0 for the column."""
        some, full = [0, count], [0, count]
        for form, is_wide in self.inequalities:
            for bounds, is_most in ((some, True), (full, False)):
                ends = [pair[is_most == (form.get(i, 0) > 0)] for i, pair in enumerate(arguments)]
                rest = _clamped(form, ends) if is_wide else _evaluate(form, ends, types.index())
                if self.column not in form:
                    bounds[1] = emit.select(emit.compare("sge", rest, 0), bounds[1], 0)
                elif form[self.column] < 0:
                    bounds[1] = emit.minimum(bounds[1], emit.add(rest, 1))
                else:
                    bounds[0] = emit.maximum(bounds[0], emit.sub(0, rest))
        return ColumnRanges((some[0], some[1]), (full[0], full[1]))

    def _inequalities(self, condition: ir.Value) -> list[Inequality]:
        """Bounds on the column that say the same as `condition`, if there are any."""
        if (truth := constant_of(condition)) is not None:
            return [Inequality({None: bool(truth) - 1}, False)]
        op, negated = producer(condition, "arith.cmpi", "arith.xori"), False
        if op is not None and op.name == "arith.xori":
            is_not = constant_of(op.operands[1])
            op, negated = producer(op.operands[0], "arith.cmpi") if is_not else None, True
        if op is None:
            return []
        predicate = predicate_of(op)
        cases = _INEQUALITIES.get(_OPPOSITES.get(predicate, "") if negated else predicate)
        a, b = map(self._linear, op.operands)
        if cases is None or a is None or b is None or max(_reach(a), _reach(b)) > _WIDE_REACH:
            return []
        difference = _sum(a, _scaled(b, -1))
        if abs(difference.get(self.column, 0)) > 1:
            return []
        is_wide = op.operands[0].type != types.i32() or abs(difference.get(None, 0)) >= MAX_EXTENT
        is_wide |= any(term in self._captures for term in difference)
        forms = (_sum(_scaled(difference, sign), {None: -gap}) for sign, gap in cases)
        return [Inequality(form, is_wide) for form in forms]

    def _linear(self, value: ir.Value) -> Linear | None:
        """An i32 op never overflows. An i64 op may, so its form holds only modulo 2^64."""
        op = producer(value)
        if value.type not in (types.i32(), types.i64()):
            return None
        if op is None:
            place = list(self.block.arguments).index(value)
            return {place: 1} if value.type == types.i32() else None
        if op.name == "arith.constant":
            return {None: int(op.attributes["value"].value)}
        if op.name == "arith.extsi":
            return self._linear(op.operands[0])
        if op.name in ("arith.addi", "arith.subi"):
            return self._combine(op, 1 if op.name == "arith.addi" else -1)
        if op.name == "arith.muli":
            for a, b in (tuple(op.operands), tuple(op.operands)[::-1]):
                form, factor = self._linear(a), constant_of(b)
                if form is not None and factor is not None:
                    return _scaled(form, int(factor))
        return None

    def _combine(self, op: ir.Operation, sign: int) -> Linear | None:
        a, b = map(self._linear, op.operands)
        return None if a is None or b is None else _sum(a, _scaled(b, sign))


def _conjuncts(condition: ir.Value) -> list[ir.Value]:
    op = producer(condition, "arith.andi")
    return [condition] if op is None else [x for part in op.operands for x in _conjuncts(part)]


def _scaled(form: Linear, factor: int) -> Linear:
    return {term: factor * own for term, own in form.items()}


def _sum(a: Linear, b: Linear) -> Linear:
    total = Counter(a)
    total.update(b)
    return {term: factor for term, factor in total.items() if factor}


def _reach(form: Linear) -> int:
    """Its largest magnitude, for any arguments of i32."""
    return sum(abs(factor) << (0 if term is None else 31) for term, factor in form.items())


def _evaluate(form: Linear, arguments: Sequence[emit.Operand], type_: ir.Type) -> emit.Operand:
    total: emit.Operand = 0
    for term, factor in form.items():
        argument = 1 if term is None else arguments[term]
        if isinstance(argument, ir.Value):
            argument = emit.convert(argument, type_)
        total = emit.add(total, emit.mul(argument, factor))
    return total


def _clamped(form: Linear, arguments: Sequence[emit.Operand]) -> emit.Operand:
    """An index has 32 bits on a GPU. No column lies beyond where this cuts the value off."""
    found = emit.minimum(
        emit.maximum(_evaluate(form, arguments, types.i64()), -MAX_EXTENT), MAX_EXTENT
    )
    return emit.convert(found, types.index()) if isinstance(found, ir.Value) else found
