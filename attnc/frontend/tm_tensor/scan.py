"""`tm_tensor.scan`: a running total along one axis, by a region of (total, element)."""

from __future__ import annotations

from mlir import ir

from attnc.frontend.tm_tensor import loops
from attnc.frontend.tm_tensor.loops import insert
from attnc.ir import emit, types
from attnc.ir.rewrite import replace, users
from attnc.ir.structured import emit_generic, emit_position


def import_scan(op: ir.Operation) -> None:
    """An exclusive scan starts from the accumulator. That ends as each line's last total."""
    loops.check_operands(op, 1, 2)
    source, totals, accumulator = op.operands
    scalar, axis = types.element(source.type), loops.axis_of(op)
    inclusive = loops.attribute(op, "inclusive", ir.BoolAttr, "true or false").value
    alike = all(types.element(x.type) == scalar for x in op.operands)
    loops.require(op, alike, "needs operands with elements of one type")
    loops.check_region(op, [scalar, scalar], scalar)
    sizes = emit.sizes(source)
    length, others = sizes[axis], sizes[:axis] + sizes[axis + 1 :]
    loops.check_equal(op, sizes, emit.sizes(totals), "an output of its input's shape")
    loops.check_equal(op, others, emit.sizes(accumulator), "an accumulator for each line")

    def scan_line(line: ir.Value, place: loops.Place) -> ir.Value:
        def start(_: ir.Value, line: ir.Value) -> list[ir.Value]:
            at = place(0)
            first = (
                emit.load(source, *at)
                if inclusive
                else emit.load(accumulator, *at[:axis], *at[axis + 1 :])
            )
            return [insert(first, line, 0)]

        def step(i: ir.Value, line: ir.Value) -> list[ir.Value]:
            before = emit.sub(i, 1)
            element = emit.load(source, *place(i if inclusive else before))
            return [insert(loops.apply_region(op, emit.load(line, before), element), line, i)]

        started = emit.loop(0, emit.minimum(length, 1), 1, [line], start)
        return emit.loop(1, length, 1, started, step)[0]

    if length == 0:
        replace(op, [totals, accumulator])
        return
    totals = loops.each_line(totals, [axis], scan_line)

    def last(initial: ir.Value) -> ir.Value:
        at = [emit_position(loop) for loop in range(len(others))]
        return emit.branch(
            emit.compare("sgt", emit.constant(length), 0),
            lambda: [emit.load(totals, *at[:axis], emit.sub(length, 1), *at[axis:])],
            lambda: [initial],
            [scalar],
        )[0]

    if users(op.results[1]):
        accumulator = emit_generic([(accumulator, range(len(others)))], accumulator, last)
    replace(op, [totals, accumulator])
