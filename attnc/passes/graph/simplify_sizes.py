from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, slices, types
from attnc.dialects.rewrite import ancestor_in, block_of, body, constant_of, ops, producer, walk
from attnc.dialects.structured import Structured, emit_generic
from attnc.passes.base import Pass
from attnc.passes.graph.cleanup import erase_unused, tensor_functions
from attnc.passes.symbolic.polynomial import Poly, Symbol
from attnc.passes.symbolic.sizes import Equation, Sizes, Unknown, predicate_of
from attnc.passes.symbolic.tensors import MISFIT, cast


@dataclass(frozen=True)
class SimplifySizes(Pass):
    """Write every dynamic size in terms of the arguments' sizes, and check once that they agree.

        %n = arith.select (%b < 0), (%count / %rest), %b          cf.assert (%b == %key_batch)
        cf.assert (%n == %key_batch)                        ->    tensor.empty(%b)
        tensor.empty(%n)

    Each agreement that an op needs becomes a `cf.assert`, so later passes may erase the op. A
    broadcast that an export writes as a gather becomes an indexing map.
    """

    flag = "simplify-sizes"

    def run(self, module: ir.Module) -> None:
        exported = ("linalg.generic", "linalg.fill", "linalg.transpose", "tensor.reshape")
        for function in tensor_functions(module, *exported, "linalg.matmul", "linalg.batch_"):
            _hoist_sizes(function)
            sizes, old = Sizes(function, implied=True), ops(body(function))
            numbers = {x: sizes.number(x) for op in old for x in op.results if sizes.knows(x)}
            checks = [op for op in old if op.name == "cf.assert"]
            settled = [op for op in checks if sizes.number(op.operands[0]).constant]
            for nest in filter(None, map(Structured.of, old)):
                with ir.InsertionPoint(nest.op), nest.op.location:
                    _gather_to_broadcast(nest, sizes)
            for equation in sizes.equations:
                _emit_check(equation, sizes, function)
            _rewrite_numbers(numbers, sizes)
            for check in settled:
                check.erase()
            erase_unused(function)


def _hoist_sizes(function: ir.Operation) -> None:
    block = body(function)
    for op in walk(function, "tensor.dim", "arith.index_cast"):
        if op.block != block and all(block_of(x) == block for x in op.operands):
            op.move_before(ancestor_in(block, op))


def _rewrite_numbers(numbers: dict[ir.Value, Poly], sizes: Sizes) -> None:
    solved = {x.solves.value for x in sizes.equations if x.solves and x.solves.axis is None}
    for value, poly in numbers.items():
        op = value.owner.operation
        is_own = any(isinstance(x, Unknown) and x.value == value for x in poly.symbols)
        is_condition = value.type == types.i1() and poly.constant is None
        if op.name != "arith.constant" and not (is_own or is_condition or value in solved):
            with ir.InsertionPoint(op), op.location:
                value.replace_all_uses_with(emit.convert(sizes.emit(poly), value.type))


def _emit_check(equation: Equation, sizes: Sizes, function: ir.Operation) -> None:
    """An unknown is checked as soon as it exists, since all that follows relies on it."""
    op, unknown = equation.op, equation.solves
    source = None if unknown is None else producer(unknown.value)
    if unknown is None:
        point = ir.InsertionPoint(op)
    elif source is None:
        point = ir.InsertionPoint.at_block_begin(body(function))
    else:
        point = ir.InsertionPoint.after(source)
    is_check = op.name == "cf.assert"
    message = (
        op.attributes["msg"].value if is_check else f"sizes disagree in {op.name.split('.')[1]}"
    )
    if is_check and unknown is None:
        return
    if not message.startswith(MISFIT):
        left, right = _describe(equation.left), _describe(equation.right)
        message = f"{left} must equal {right} ({message})" if left and right else message
        message = f"{MISFIT}: {message}"
    with point, op.location:
        sides = (emit.constant(sizes.emit(side)) for side in (equation.left, equation.right))
        emit.check(emit.compare("eq", *sides), message)


def _describe(poly: Poly) -> str | None:
    """In words, if it is made of the sizes of arguments."""

    def name(x: Symbol) -> str | None:
        if not isinstance(x, Unknown) or x.axis is None or producer(x.value) is not None:
            return None
        return f"axis {x.axis} of input {list(x.value.owner.arguments).index(x.value)}"

    if not all(map(name, poly.symbols)):
        return None
    parts = [[f][: f != 1 or not m] + list(map(name, m)) for m, f in reversed(poly.terms)]
    return " + ".join(" x ".join(map(str, part)) for part in parts) or "0"


def _gather_to_broadcast(nest: Structured, sizes: Sizes) -> None:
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
                names = [_describe(x) or "another size" for x in (tested, extent)]
                emit.check(
                    emit.bit_or(is_one, fits), f"{MISFIT}: {' must be 1 or equal '.join(names)}"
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
