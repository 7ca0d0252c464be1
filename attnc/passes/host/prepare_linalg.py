from __future__ import annotations

import re
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import linalg

from attnc.codegen.host.entry import entry_function
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import (
    block_of,
    body,
    constant_of,
    ops,
    producer,
    replace,
    risky_divisions,
    run_upstream,
    users,
    walk,
)
from attnc.passes.base import Pass

_CHECKED = "rt.checked"  # On the entry function, once it has its checks.
_OF_CHECKS = (
    *("cf.assert", "memref.dim", "arith.constant", "arith.cmpi", "index.constant", "index.cmp"),
    *("index.add", "index.sub", "index.mins", "index.maxs"),
)
_UPSTREAM_CHECK = re.compile(
    r"ERROR: Runtime op verification failed.*\^ (.*?)\nLocation", re.DOTALL
)


@dataclass(frozen=True)
class PrepareLinalg(Pass):
    """Make the host code's copies linalg ops, and check at run time what its ops assume.

    Without the checks, dynamic sizes that disagree would be read out of bounds.
    """

    flag = "prepare-linalg"

    def run(self, module: ir.Module) -> None:
        entry = entry_function(module)
        if entry is None or _CHECKED in entry.attributes:
            return
        entry.attributes[_CHECKED] = ir.UnitAttr.get()
        for copy in walk(entry, "memref.copy"):  # Upstream would call a library that is absent.
            with ir.InsertionPoint(copy), copy.location:
                linalg.copy(copy.operands[0], outs=[copy.operands[1]])
            copy.erase()
        for shape in dict.fromkeys(op.operands[1] for op in walk(entry, "memref.reshape")):
            _forward_sizes(shape)
        for expansion in walk(entry, "memref.expand_shape"):
            with ir.InsertionPoint(expansion), expansion.location:
                replace(expansion, [_expand(expansion)])
        for division in risky_divisions(entry):
            with ir.InsertionPoint(division), division.location:
                emit.check(
                    emit.is_divisible(division), f"{emit.MISFIT}: it divides an integer by zero"
                )
        run_upstream(entry, "canonicalize", "cse", "generate-runtime-verification", "canonicalize")
        for branch in walk(entry, "scf.if"):
            _flatten_if_only_checks(branch)
        run_upstream(entry, "cse", "canonicalize", "cse")
        _drop_repeated_checks(body(entry), set())
        for check in walk(entry, "cf.assert"):
            if found := _UPSTREAM_CHECK.match(check.attributes["msg"].value):
                check.attributes["msg"] = emit.attribute(f"{emit.MISFIT}: {found[1]}")


def _forward_sizes(shape: ir.Value) -> None:
    """Give reshapes the sizes that were stored in this list, so that their checks can fold."""
    uses = users(shape)
    stores = {constant_of(op.operands[2]): op for op in uses if op.name == "memref.store"}
    reads = [op for op in uses if op.name != "memref.store"]
    block = block_of(shape)
    is_whole = stores.keys() == set(range(len(uses) - len(reads))) and shape.type.shape == [
        len(stores)
    ]
    if not producer(shape, "memref.alloc") or not is_whole or any(x.block != block for x in uses):
        return
    for op in reads:
        is_reshape = op.name == "memref.reshape" and op.operands[0] != shape
        is_load = op.name == "memref.load" and constant_of(op.operands[1]) in stores
        if not (is_reshape or is_load) or not all(
            x.is_before_in_block(op) for x in stores.values()
        ):
            return
    for op in reads:
        with ir.InsertionPoint(op), op.location:
            if op.name == "memref.load":
                replace(op, [stores[constant_of(op.operands[1])].operands[0]])
                continue
            source, result = op.operands[0], op.results[0].type
            sizes = [
                emit.convert(stores[axis].operands[0], types.index()) if static is None else static
                for axis, static in enumerate(types.extents(result))
            ]
            same = emit.compare("eq", *(emit.product(x) for x in (sizes, emit.sizes(source))))
            emit.check(same, f"{emit.MISFIT}: a reshape changes the number of elements")
            replace(op, [emit.value("memref.cast", [memory.row_major(source, sizes)], result)])


def _flatten_if_only_checks(branch: ir.Operation) -> None:
    """Upstream checks an op's sizes only if it has work to do, in a branch that hides repeats."""
    inside = ops(body(branch))[:-1]
    if len(branch.regions[1].blocks) or not all(op.name in _OF_CHECKS for op in inside):
        return
    with ir.InsertionPoint(branch), branch.location:
        is_skipped = emit.bit_xor(branch.operands[0], True)
        for op in inside:
            if op.name == "cf.assert":
                op.operands[0] = emit.bit_or(is_skipped, op.operands[0])
            op.move_before(branch)
    branch.erase()


def _drop_repeated_checks(block: ir.Block, passed: set[ir.Value]) -> None:
    """The layers of a model check the same few conditions. `passed` has those that hold already."""
    for op in ops(block):
        if op.name != "cf.assert":
            for inner in (x for region in op.regions for x in region.blocks):
                _drop_repeated_checks(inner, set(passed))
        elif op.operands[0] in passed:
            op.erase()
        else:
            passed.add(op.operands[0])


def _expand(op: ir.Operation) -> ir.Value:
    """Work out the strides here: upstream aborts on an axis that splits into two dynamic sizes."""
    source, *dynamic = op.operands
    result = op.results[0].type
    given = [
        dynamic.pop(0) if ir.ShapedType.is_dynamic_size(size) else size
        for size in op.attributes["static_output_shape"]
    ]
    base, offset, old_strides = memory.metadata(source)
    strides = []
    for axis, group in enumerate(op.attributes["reassociation"]):
        parts = [given[part.value] for part in group]
        same = emit.compare("eq", emit.product(parts), emit.size(source, axis))
        emit.check(same, f"{emit.MISFIT}: an axis does not split into the sizes that it is given")
        strides += [emit.product([old_strides[axis], *parts[i + 1 :]]) for i in range(len(parts))]
    sizes = [
        emit.constant(a) if b is None else b
        for a, b in zip(given, types.extents(result), strict=True)
    ]
    view = memory.reinterpret(base, offset, sizes, strides or [1] * len(sizes))
    return view if view.type == result else emit.value("memref.cast", [view], result)
