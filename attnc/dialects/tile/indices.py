"""What can be proved of a kernel's indices before it runs."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence

from mlir import ir

from attnc.ir.rewrite import body, constant_of, producer, terminator

_CASTS = ("arith.index_cast", "arith.extsi")
_EXTREMES = ("arith.minsi", "arith.maxsi", "arith.minui", "arith.maxui")
_QUOTIENTS = ("arith.divui", "arith.ceildivui")
_FOR_BOUNDS = 3
_FOLDS: dict[str, Callable[..., int]] = {
    "arith.addi": operator.add,
    "arith.subi": operator.sub,
    "arith.muli": operator.mul,
    "arith.minsi": min,
    "arith.maxsi": max,
}
_MOST_DEPTH = 6  # Of the arithmetic that is evaluated.

Test = Callable[[ir.Value], bool]


def _sources(value: ir.Value) -> Sequence[ir.Value] | None:
    """The values that it is one of, or for a loop's index, those that it is a sum of."""
    op = producer(value)
    if op is None:
        op = value.owner.owner.operation
        if op.name != "scf.for":
            return None
        position = list(value.owner.arguments).index(value) - 1
        if position < 0:
            return op.operands[0], op.operands[2]
    elif op.name in ("scf.for", "scf.if"):
        position = list(op.results).index(value)
    elif op.name == "arith.select":
        return list(op.operands)[1:]
    else:
        return list(op.operands) if op.name in (*_CASTS, "arith.addi") else None
    ends = [terminator(body(op, region)).operands[position] for region in range(len(op.regions))]
    return [*ends, op.operands[_FOR_BOUNDS + position]] if op.name == "scf.for" else ends


def _prove(
    value: ir.Value, of_number: Callable[[int], bool], of_op: Callable[[ir.Operation, Test], bool]
) -> bool:
    """Prove a property that sums and choices keep, by induction over loops.

    A value is assumed to have it until it is found not to. Whatever rested on that is tried again.
    """
    failed: set[ir.Value] = set()
    assumed: set[ir.Value] = set()

    def test(x: ir.Value) -> bool:
        if x not in assumed and x not in failed:
            assumed.add(x)
            if (number := constant_of(x)) is not None:
                holds = of_number(int(number))
            elif (sources := _sources(x)) is not None:
                holds = all(map(test, sources))
            else:
                holds = of_op(producer(x) or x.owner.owner.operation, test)
            failed.update([] if holds else [x])
        return x not in failed

    while True:
        count = len(failed)
        if not test(value) or len(failed) == count:
            return value not in failed
        assumed.clear()


def is_multiple(value: ir.Value, factor: int) -> bool:
    """Whether it is always a multiple of a power of two. That survives an overflow."""

    def of_op(op: ir.Operation, test: Test) -> bool:
        if op.name == "arith.muli":
            return any(map(test, op.operands))
        is_kept = op.name in ("arith.subi", "arith.remui", "arith.remsi", *_EXTREMES)
        return is_kept and all(map(test, op.operands))

    return factor == 1 or _prove(value, lambda number: number % factor == 0, of_op)


def is_natural(value: ir.Value) -> bool:
    """Whether it is never negative, unless it overflows."""

    def of_op(op: ir.Operation, test: Test) -> bool:
        if op.name in _QUOTIENTS:
            return (constant_of(op.operands[1]) or 0) > 2 or test(op.operands[0])
        if op.name in ("arith.maxsi", "arith.remui"):
            return any(map(test, op.operands))
        is_kept = op.name in ("arith.muli", *_EXTREMES) and all(map(test, op.operands))
        return is_kept or op.name in ("scf.forall", "memref.dim")

    return _prove(value, lambda number: number >= 0, of_op)


def _evaluate(value: ir.Value, depth: int = _MOST_DEPTH) -> int | None:
    """Its value in the first task and the first step of each loop, if that takes no input."""
    op = producer(value)
    if op is None:
        loop = value.owner.owner.operation
        if loop.name == "scf.for" and value == value.owner.arguments[0]:
            return _evaluate(loop.operands[0], depth)
        return 0 if loop.name == "scf.forall" else None
    if op.name not in _FOLDS or not depth:
        number = constant_of(value)
        return None if number is None else int(number)
    numbers = [_evaluate(x, depth - 1) for x in op.operands]
    return None if None in numbers else _FOLDS[op.name](*numbers)


def at_first(index: ir.Value, op: ir.Operation) -> int | None:
    """The index that `op` gets in the first task and step, if it is known and unguarded."""
    number, holder = _evaluate(index), op.parent.operation
    while number is not None and holder.name != "func.func":
        if holder.name == "scf.for":
            lower, upper = map(_evaluate, list(holder.operands)[:2])
            if upper is not None and (lower is None or lower >= upper):
                return None
        elif holder.name != "scf.forall":
            return None
        holder = holder.parent.operation
    return number
