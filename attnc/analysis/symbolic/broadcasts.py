"""Turns the gathers by which exports broadcast into indexing maps and slices."""

from __future__ import annotations

from mlir import ir

from attnc.analysis.symbolic.polynomial import Poly
from attnc.analysis.symbolic.sizes import Sizes, describe
from attnc.analysis.symbolic.tensors import cast
from attnc.ir import emit, slices
from attnc.ir.predicates import predicate_of
from attnc.ir.rewrite import block_of, constant_of, producer, walk
from attnc.ir.structured import Structured, emit_generic


def gather_to_broadcast(nest: Structured, sizes: Sizes) -> None:
    """torch-mlir broadcasts a dynamic axis by reading at `size == 1 ? 0 : i`.

    Where the size is not known to be the loop's, a slice with a step of 0 or 1 does the same.
    """
    gather, result = producer(nest.yielded[0], "tensor.extract"), nest.operands[0]
    is_plain = len(nest.operands) == 1 and nest.dims(0) == list(range(nest.loop_count))
    if gather is None or gather.block != nest.block or not is_plain or walk(nest.op, "cf.assert"):
        return
    source, *indices = gather.operands
    if not len(nest.op.results) or None in (found := [_loop_of(x, nest) for x in indices]):
        return
    extents, ranges, is_whole = sizes.shape(result), list[slices.Range](), True
    loops = [pair[0] for pair in found if pair]
    for (loop, test), size in zip(filter(None, found), sizes.shape(source), strict=True):
        extent = Poly.of(1) if loop is None else extents[loop]
        tested = None if test is None else sizes.number(test.operands[0])
        if extent == size and tested in (None, size):
            step: emit.Operand = 1
        else:
            is_whole, step = False, 1
            if tested is not None:
                is_one = emit.compare("eq", emit.constant(sizes.emit(tested)), 1)
                fits = emit.compare("eq", *(emit.constant(sizes.emit(x)) for x in (tested, extent)))
                names = [describe(x) or "another size" for x in (tested, extent)]
                emit.check(
                    emit.bit_or(is_one, fits),
                    f"{emit.MISFIT}: {' must be 1 or equal '.join(names)}",
                )
                step = emit.select(is_one, emit.constant(0), 1)
        ranges.append((0, sizes.emit(extent), step))
    view = source if is_whole else slices.emit_slice(source, ranges)
    if loops == list(range(nest.loop_count)):
        copy = cast(view, result.type)
    else:
        copy = emit_generic([(view, loops)], result, lambda x: x)
    nest.op.results[0].replace_all_uses_with(copy)


def _loop_of(index: ir.Value, nest: Structured) -> tuple[int | None, ir.Operation | None] | None:
    """The loop that an index follows, or None for 0; and the test for a size of 1, if any."""
    test, choice = None, producer(index, "arith.select")
    if choice is not None:
        test, index = producer(choice.operands[0], "arith.cmpi"), choice.operands[2]
        if test is None or predicate_of(test) != "eq" or constant_of(choice.operands[1]) != 0:
            return None
        if constant_of(test.operands[1]) != 1 or block_of(test.operands[0]) != nest.op.block:
            return None
    if constant_of(index) == 0:
        return None, None
    loop = producer(index, "linalg.index")
    return None if loop is None else (loop.attributes["dim"].value, test)
