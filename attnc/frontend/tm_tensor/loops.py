"""What the ops that become loops share: their checks, their regions, and loops over tensors."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mlir import ir
from mlir.dialects import scf

from attnc.ir import emit, slices
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, inline, terminator

# From a position along a line to the indices of the element there.
Place = Callable[[emit.Operand], list[emit.Operand]]


def require(op: ir.Operation, condition: object, message: str) -> None:
    if not condition:
        raise error(op, f"'{op.name}' op {message}")


def attribute(op: ir.Operation, name: str, kind: type, description: str) -> Any:
    found = op.attributes.get(name)
    require(op, isinstance(found, kind), f"needs the attribute '{name}', {description}")
    return found


def axis_of(op: ir.Operation) -> int:
    axis = attribute(op, "dimension", ir.IntegerAttr, "an integer").value
    rank = op.operands[0].type.rank
    require(op, 0 <= axis < rank, f"works along axis {axis} of a tensor of rank {rank}")
    return int(axis)


def check_operands(op: ir.Operation, inputs: int, outputs: int) -> None:
    given = [x.type for x in op.operands]
    fits = len(given) == inputs + outputs and all(isinstance(x, ir.RankedTensorType) for x in given)
    require(op, fits, f"needs {inputs} inputs and {outputs} outputs, which are ranked tensors")
    are_outputs = [x.type for x in op.results] == given[inputs:]
    require(op, are_outputs, "needs a result of each output's type")


def check_region(op: ir.Operation, arguments: Sequence[ir.Type], result: ir.Type) -> None:
    blocks = [block for region in op.regions for block in region.blocks if len(block.operations)]
    listed = ", ".join(map(str, arguments))
    require(
        op,
        len(op.regions) == len(blocks) == 1
        and [x.type for x in blocks[0].arguments] == list(arguments)
        and terminator(blocks[0]).name == "tm_tensor.yield"
        and [x.type for x in terminator(blocks[0]).operands] == [result],
        f"needs a region that takes ({listed}) and ends in a tm_tensor.yield of {result}",
    )


def check_equal(
    op: ir.Operation, a: Sequence[emit.Operand], b: Sequence[emit.Operand], what: str
) -> None:
    """Of two shapes: now if they are static, and otherwise at run time."""
    require(op, len(a) == len(b), f"needs {what}")
    for x, y in zip(a, b, strict=True):
        if isinstance(x, int) and isinstance(y, int):
            require(op, x == y, f"needs {what}, got {x} and {y}")
        else:
            message = f"{emit.MISFIT}: a {op.name.split('.')[1]} needs {what}"
            emit.check(emit.compare("eq", x, y), message)


def apply_region(op: ir.Operation, *arguments: ir.Value) -> ir.Value:
    return inline(body(op), arguments, {})[0]


def insert(scalar: ir.Value, tensor: ir.Value, *at: emit.Operand) -> ir.Value:
    return emit.value("tensor.insert", [scalar, tensor, *map(emit.constant, at)], tensor.type)


def each_line(
    tensor: ir.Value, along: Sequence[int], update: Callable[[ir.Value, Place], ir.Value]
) -> ir.Value:
    """Update, independently, each part of `tensor` that spans the axes `along`.

    `update` gets the part, and a function from a position along the first of those axes to the
    indices of the element there, less any other such axes.
    """
    sizes = emit.sizes(tensor)
    across = [axis for axis in range(len(sizes)) if axis not in along]
    if not across:
        return update(tensor, lambda i: [i])
    counts = [sizes[axis] for axis in across]
    loop = scf.ForallOp([0] * len(counts), counts, [1] * len(counts), [tensor])
    *indices, shared = body(loop.operation).arguments
    at = dict(zip(across, indices, strict=True))
    ranges = [(at[i], 1, 1) if i in at else (0, size, 1) for i, size in enumerate(sizes)]

    def place(i: emit.Operand) -> list[emit.Operand]:
        return [at.get(axis, i) for axis in range(len(sizes)) if axis not in along[1:]]

    with ir.InsertionPoint(body(loop.operation)):
        updated = update(slices.emit_slice(shared, ranges, across), place)
        with ir.InsertionPoint(scf.InParallelOp().block):
            slices.emit_parallel_insert(updated, shared, ranges)
    return loop.results[0]
