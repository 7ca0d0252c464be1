"""Reads a mask function two ways: for bounds on the visible keys, and as ops on whole tiles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, tile, types
from attnc.dialects.rewrite import attributes_of, body, constant_of, ops, producer, terminator

# A sum of the function's arguments, by position, with integer factors. None is the constant term.
Linear = dict[int | None, int]

# predicate -> each (sign, gap) such that it implies sign * (a - b) >= gap.
_INEQUALITIES = {
    "sge": [(1, 0)],
    "sgt": [(1, 1)],
    "sle": [(-1, 0)],
    "slt": [(-1, 1)],
    "eq": [(1, 0), (-1, 0)],
}


@dataclass(frozen=True)
class KeyRanges:
    """For one tile of queries: the keys that some row may see, and those that every row sees.

    Both are half-open. `full` is None where the function is not understood well enough.
    """

    some: tuple[emit.Operand, emit.Operand]
    full: tuple[emit.Operand, emit.Operand] | None


class MaskFunction:
    """A function of (batch indices..., m, k2, captures...)."""

    def __init__(self, function: ir.Operation, batch_rank: int) -> None:
        self.block = body(function)
        self.row, self.key = batch_rank, batch_rank + 1

    def key_ranges(
        self, uniform: Sequence[ir.Value], rows: tuple[ir.Value, ir.Value], keys: emit.Operand
    ) -> KeyRanges:
        """`uniform` has the batch indices, then the captures; `rows` is the first and the last."""
        inequalities, exact = self._inequalities(terminator(self.block).operands[0])
        scalars = [emit.convert(x, types.index()) for x in uniform]
        some, full = [0, keys], [0, keys]
        for form in inequalities:  # Each says: form >= 0.
            sign = form.pop(self.key)
            low, high = rows if form.get(self.row, 0) >= 0 else rows[::-1]
            for bounds, row in ((some, high), (full, low)):
                rest = _evaluate(form, [*scalars[: self.row], row, None, *scalars[self.row :]])
                if sign < 0:
                    bounds[1] = emit.minimum(bounds[1], emit.add(rest, 1))
                else:
                    bounds[0] = emit.maximum(bounds[0], emit.sub(0, rest))
        return KeyRanges((some[0], some[1]), (full[0], full[1]) if exact else None)

    def on_tiles(self, uniform: Sequence[ir.Value], rows: ir.Value, keys: ir.Value) -> ir.Value:
        """Apply it to a column of row positions and a row of key positions.

        Each op is only as large as its operands, so work on one position is not done for each pair.
        """
        scalars = [emit.convert(x, types.i32()) for x in uniform]
        arguments = [*scalars[: self.row], rows, keys, *scalars[self.row :]]
        mapping = dict(zip(self.block.arguments, arguments, strict=True))
        *work, end = ops(self.block)
        for op in work:
            operands, result = [mapping[x] for x in op.operands], op.results[0].type
            shapes = [x.type.shape for x in operands if types.is_tile(x.type)]
            if shapes:
                shape = [max(sizes) for sizes in zip(*shapes, strict=True)]
                operands = [emit.broadcast(x, shape) for x in operands]
                result = ir.VectorType.get(shape, result)
            with op.location:
                mapping[op.results[0]] = emit.value(op.name, operands, result, **attributes_of(op))
        return mapping[end.operands[0]]

    def _inequalities(self, condition: ir.Value) -> tuple[list[Linear], bool]:
        """Bounds on the key that `condition` implies, and whether they are all that it says."""
        op = producer(condition, "arith.andi", "arith.cmpi")
        if op is None:
            return [], False
        if op.name == "arith.andi":
            (left, left_exact), (right, right_exact) = map(self._inequalities, op.operands)
            return left + right, left_exact and right_exact
        cases = _INEQUALITIES.get(emit.INT_PREDICATES[op.attributes["predicate"].value])
        difference = self._combine(op, -1)
        if cases is None or difference is None or abs(difference.get(self.key, 0)) != 1:
            return [], False
        # The bounds must fit in 32 bits, as the positions do.
        factors = sum(abs(f) for term, f in difference.items() if term not in (None, self.key))
        if factors > 2 or abs(difference.get(None, 0)) >= tile.MAX_EXTENT:
            return [], False
        return [_sum(_scaled(difference, sign), {None: -gap}) for sign, gap in cases], True

    def _linear(self, value: ir.Value) -> Linear | None:
        op = producer(value)
        if value.type != types.i32():
            return None
        if op is None:
            return {list(self.block.arguments).index(value): 1}
        if op.name == "arith.constant":
            return {None: int(op.attributes["value"].value)}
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


def _scaled(form: Linear, factor: int) -> Linear:
    return {term: factor * own for term, own in form.items()}


def _sum(a: Linear, b: Linear) -> Linear:
    total = Counter(a)
    total.update(b)
    return {term: factor for term, factor in total.items() if factor}


def _evaluate(form: Linear, arguments: Sequence[emit.Operand]) -> emit.Operand:
    total: emit.Operand = 0
    for term, factor in form.items():
        total = emit.add(total, factor if term is None else emit.mul(arguments[term], factor))
    return total
