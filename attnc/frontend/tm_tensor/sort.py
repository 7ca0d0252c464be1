"""`tm_tensor.sort`: orders tensors together along one axis, by a region that compares two places.

It is a bottom-up merge sort of each line's positions, so it is stable and takes O(n log n).
"""

from __future__ import annotations

import functools

from mlir import ir

from attnc.frontend.tm_tensor import loops
from attnc.frontend.tm_tensor.loops import insert
from attnc.ir import emit, types
from attnc.ir.predicates import GREATER, LESS
from attnc.ir.rewrite import body, producer, replace, terminator
from attnc.ir.structured import emit_empty, emit_generic, emit_position


def import_sort(op: ir.Operation) -> None:
    loops.check_operands(op, 0, max(len(op.operands), 1))
    tensors, axis = list(op.operands), loops.axis_of(op)
    loops.check_region(op, [types.element(x.type) for x in tensors for _ in "ab"], types.i1())
    sizes = emit.sizes(tensors[0])
    for other in tensors[1:]:
        loops.check_equal(op, sizes, emit.sizes(other), "operands of one shape")
    length, rank = sizes[axis], len(sizes)
    if 0 in [size for size in sizes if isinstance(size, int)]:
        replace(op, tensors)
        return
    # Each round merges from one of two rows of positions into the other.
    last = emit.constant(emit.maximum(emit.sub(length, 1), 0))
    zeros = emit.apply("math.ctlz", emit.convert(last, types.i64()))
    rounds = emit.convert(emit.sub(64, zeros), types.index())
    order = emit_empty([*sizes, 2], types.i64())
    order = emit_generic([], order, lambda: emit.convert(emit_position(axis), types.i64()))
    order = loops.each_line(order, [axis, rank], functools.partial(_sort_line, op, length, rounds))

    def gather(tensor: ir.Value) -> ir.Value:
        at = [emit_position(loop) for loop in range(rank)]
        at[axis] = emit.convert(emit.load(order, *at, emit.rem(rounds, 2)), types.index())
        return emit.load(tensor, *at)

    results = [
        emit_generic(
            [], emit_empty(emit.sizes(x), x.type.element_type), functools.partial(gather, x)
        )
        for x in tensors
    ]
    replace(op, results)


def _sort_line(
    op: ir.Operation, length: emit.Operand, rounds: ir.Value, rows: ir.Value, place: loops.Place
) -> ir.Value:
    def one_round(number: ir.Value, rows: ir.Value) -> list[ir.Value]:
        width, source = emit.apply("arith.shli", 1, number), emit.rem(number, 2)

        def merge(start: ir.Value, rows: ir.Value) -> list[ir.Value]:
            middle = emit.minimum(emit.add(start, width), length)
            end = emit.minimum(emit.add(middle, width), length)

            def take(i: ir.Value, left: ir.Value, rows: ir.Value) -> list[ir.Value]:
                right = emit.add(middle, emit.sub(i, left))
                a, b = (
                    emit.load(rows, emit.minimum(x, emit.sub(end, 1)), source)
                    for x in (left, right)
                )
                first, second = (place(emit.convert(x, types.index())) for x in (a, b))
                overtakes = emit.bit_and(
                    _may_precede(op, second, first),
                    emit.bit_xor(_may_precede(op, first, second), 1),
                )
                from_right = emit.bit_or(
                    emit.compare("sge", left, middle),
                    emit.bit_and(emit.compare("slt", right, end), overtakes),
                )
                rows = insert(emit.select(from_right, b, a), rows, i, emit.sub(1, source))
                return [emit.select(from_right, left, emit.add(left, 1)), rows]

            return emit.loop(start, end, 1, [start, rows], take)[1:]

        return emit.loop(0, length, emit.mul(width, 2), [rows], merge)

    return emit.loop(0, rounds, 1, [rows], one_round)[0]


def _may_precede(op: ir.Operation, a: list[emit.Operand], b: list[emit.Operand]) -> ir.Value:
    """The region's answer. A plain comparison gives NaN no place, so it gets PyTorch's: the top."""
    values = [emit.load(x, *at) for x in op.operands for at in (a, b)]
    answer = loops.apply_region(op, *values)
    test = producer(terminator(body(op)).operands[0], "arith.cmpf")
    if test is None or list(test.operands) != list(body(op).arguments)[:2]:
        return answer
    predicate = test.attributes["predicate"].value
    if predicate not in GREATER | LESS:
        return answer
    top = values[predicate in LESS]
    is_unordered = emit.compare("uno", *values[:2])
    return emit.select(is_unordered, emit.compare("uno", top, top), answer)
