"""Helpers to inspect, copy and move IR. They take and return `ir.Operation`, never a view."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence

from mlir import ir
from mlir.passmanager import PassManager

from attnc.ir.diagnostics import located_errors

Mapping = dict[ir.Value, ir.Value]

_DIVISIONS = "divsi divui remsi remui ceildivsi ceildivui floordivsi"
DIVISIONS = tuple(f"arith.{name}" for name in _DIVISIONS.split())


def walk(root: ir.Operation, *names: str) -> list[ir.Operation]:
    """`root` and the ops inside it in program order: all of them, or those with these names."""
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if not names or op.name in names:
            found.append(op)
        return ir.WalkResult.ADVANCE

    try:
        root.walk(visit, ir.WalkOrder.PRE_ORDER)
    except RuntimeError as failure:  # The bindings keep only the text of what `visit` raised.
        if KeyboardInterrupt.__name__ in str(failure):
            raise KeyboardInterrupt from None
        raise
    return found


def body(op: ir.Operation, region: int = 0) -> ir.Block:
    return op.regions[region].blocks[0]


def ops(block: ir.Block) -> list[ir.Operation]:
    return [op.operation for op in block.operations]


def terminator(block: ir.Block) -> ir.Operation:
    return block.operations[len(block.operations) - 1].operation


def producer(value: ir.Value, *names: str) -> ir.Operation | None:
    """The op that defines `value`, unless it is a block argument or has none of these names."""
    owner = value.owner
    if isinstance(owner, ir.Block):
        return None
    return owner.operation if not names or owner.operation.name in names else None


def block_of(value: ir.Value) -> ir.Block:
    op = producer(value)
    return value.owner if op is None else op.block


def users(value: ir.Value) -> list[ir.Operation]:
    """One entry for each use."""
    return [use.owner.operation for use in value.uses]


def ancestor_in(block: ir.Block, op: ir.Operation) -> ir.Operation | None:
    """The op of `block` that is `op` or holds it."""
    while op.parent is not None:
        if op.block == block:
            return op
        op = op.parent.operation
    return None


def enclosing(op: ir.Operation, name: str) -> ir.Operation | None:
    while op.parent is not None:
        op = op.parent.operation
        if op.name == name:
            return op
    return None


def current_module() -> ir.Operation:
    """The one that holds the function which is being written."""
    return enclosing(ir.InsertionPoint.current.block.owner.operation, "builtin.module")


def in_order(block: ir.Block, inner: Iterable[ir.Operation]) -> list[ir.Operation]:
    """The ops of `block` that are or hold one of `inner`, in program order."""

    def order(a: ir.Operation, b: ir.Operation) -> int:
        return -1 if a.is_before_in_block(b) else 1

    wanted = filter(None, {ancestor_in(block, op) for op in inner})
    return sorted(wanted, key=functools.cmp_to_key(order))


def captured(op: ir.Operation) -> list[ir.Value]:
    """The values that `op` and the ops inside it use but do not define."""
    inside = walk(op)
    blocks = {block for inner in inside for region in inner.regions for block in region.blocks}
    used = dict.fromkeys(x for inner in inside for x in inner.operands)
    return [x for x in used if block_of(x) not in blocks]


def constant_of(value: ir.Value) -> int | float | None:
    """The number in a scalar or splat `arith.constant`."""
    op = producer(value, "arith.constant")
    literal = None if op is None else op.attributes["value"]
    if isinstance(literal, ir.DenseElementsAttr):
        literal = literal.get_splat_value() if literal.is_splat else None
    return None if literal is None else literal.value


def risky_divisions(root: ir.Operation) -> list[ir.Operation]:
    """The integer divisions whose divisor may be 0 or -1. On x86 those can end the process."""
    found = walk(root, *DIVISIONS)
    return [op for op in found if constant_of(op.operands[1]) in (None, 0, -1)]


def attributes_of(op: ir.Operation) -> dict[str, ir.Attribute]:
    return dict(op.attributes.items())


def clone(op: ir.Operation, mapping: Mapping) -> ir.Operation:
    """Copy `op` to the insertion point, reading operands through `mapping` and adding results."""
    copy = op.clone().operation
    for inner in walk(copy):
        for i, operand in enumerate(inner.operands):
            if operand in mapping:
                inner.operands[i] = mapping[operand]
    mapping.update(zip(op.results, copy.results, strict=True))
    return copy


def inline(block: ir.Block, arguments: Sequence[ir.Value], mapping: Mapping) -> list[ir.Value]:
    """Copy a block, less its terminator, to the insertion point. Returns what that would yield."""
    mapping.update(zip(block.arguments, arguments, strict=True))
    for op in ops(block)[:-1]:
        clone(op, mapping)
    return [mapping.get(x, x) for x in terminator(block).operands]


def replace(op: ir.Operation, values: Sequence[ir.Value]) -> None:
    for old, new in zip(op.results, values, strict=True):
        old.replace_all_uses_with(new)
    op.erase()


def erase_if_unused(op: ir.Operation) -> None:
    if not any(users(result) for result in op.results):
        op.erase()


def symbol_name(op: ir.Operation) -> str:
    return str(op.attributes["sym_name"].value)


def symbols(module: ir.Operation) -> dict[str, ir.Operation]:
    return {symbol_name(op): op for op in ops(body(module)) if "sym_name" in op.attributes}


def fresh_symbol(module: ir.Operation, stem: str) -> str:
    taken = symbols(module)
    names = (stem, *(f"{stem}_{i}" for i in range(1, len(taken) + 1)))
    return next(name for name in names if name not in taken)


def run_upstream(op: ir.Operation, *pipeline: str) -> None:
    """Run upstream passes, in their textual form, on one module or function."""
    manager = PassManager.parse(f"{op.name}({','.join(pipeline)})", op.context)
    with located_errors():
        manager.run(op)
