from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.analysis.symbolic.broadcasts import gather_to_broadcast
from attnc.analysis.symbolic.polynomial import Poly
from attnc.analysis.symbolic.sizes import Equation, Sizes, Unknown, describe
from attnc.analysis.tensor_code import erase_unused, tensor_functions
from attnc.ir import emit, types
from attnc.ir.rewrite import ancestor_in, block_of, body, ops, producer, walk
from attnc.ir.structured import Structured
from attnc.passes.base import Pass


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
                    gather_to_broadcast(nest, sizes)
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
    if not message.startswith(emit.MISFIT):
        left, right = describe(equation.left), describe(equation.right)
        message = f"{left} must equal {right} ({message})" if left and right else message
        message = f"{emit.MISFIT}: {message}"
    with point, op.location:
        sides = (emit.constant(sizes.emit(side)) for side in (equation.left, equation.right))
        emit.check(emit.compare("eq", *sides), message)
