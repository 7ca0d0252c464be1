"""Copies the part of some structured code that certain ops depend on."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from mlir import ir

from attnc.ir import emit
from attnc.ir.rewrite import Mapping, ancestor_in, body, ops, producer, terminator

_FOR_BOUNDS = 3  # An scf.for's operands before its initial values.


class Slice:
    """The ops inside `block` that `roots` need: for their operands, or to be reached at all."""

    def __init__(self, block: ir.Block, roots: Iterable[ir.Operation]) -> None:
        self.block = block
        self.ops: set[ir.Operation] = set()
        self.values: set[ir.Value] = set()
        self._pending: list[ir.Value] = []
        for root in roots:
            self._keep(root)
        while self._pending:
            self._need(self._pending.pop())

    def _keep(self, op: ir.Operation) -> None:
        if op not in self.ops and ancestor_in(self.block, op) is not None:
            self.ops.add(op)
            self._pending += list(op.operands)[: _FOR_BOUNDS if op.name == "scf.for" else None]
            self._keep(op.parent.operation)

    def _need(self, value: ir.Value) -> None:
        if value in self.values:
            return
        self.values.add(value)
        op = producer(value) or value.owner.owner.operation
        self._keep(op)
        if op not in self.ops:
            return
        if op.name == "scf.for":
            index, *carried = body(op).arguments
            if value != index:
                i = (carried if value in carried else list(op.results)).index(value)
                start, next_ = op.operands[_FOR_BOUNDS + i], terminator(body(op)).operands[i]
                self._pending += [carried[i], op.results[i], start, next_]
        elif op.name == "scf.if":
            i = list(op.results).index(value)
            self._pending += [terminator(body(op, region)).operands[i] for region in (0, 1)]

    def copy(self, mapping: Mapping, copy_op: Callable[[ir.Operation, Mapping], object]) -> None:
        """Insert the slice. `copy_op` copies, or replaces, each op that has no region."""

        def copy_block(block: ir.Block, kept: list[int]) -> list[ir.Value]:
            for op in ops(block)[:-1]:
                if op in self.ops:
                    with op.location:
                        copy_one(op)
            return read(terminator(block).operands[i] for i in kept)

        def read(values: Iterable[ir.Value]) -> list[ir.Value]:
            return [mapping.get(x, x) for x in values]

        def copy_one(op: ir.Operation) -> None:
            kept = [i for i, x in enumerate(op.results) if x in self.values]

            def step(*arguments: ir.Value) -> list[ir.Value]:
                index, *carried = body(op).arguments
                mapping.update(zip([index, *(carried[i] for i in kept)], arguments, strict=True))
                return copy_block(body(op), kept)

            def arm(region: int) -> list[ir.Value]:
                return [x for block in op.regions[region].blocks for x in copy_block(block, kept)]

            if op.name == "scf.for":
                lower, upper, stride, *initial = read(op.operands)
                results = emit.loop(lower, upper, stride, [initial[i] for i in kept], step)
            elif op.name == "scf.if":
                kinds = [op.results[i].type for i in kept]
                results = emit.branch(read(op.operands)[0], lambda: arm(0), lambda: arm(1), kinds)
            else:
                copy_op(op, mapping)
                return
            mapping.update(zip((op.results[i] for i in kept), results, strict=True))

        copy_block(self.block, [])
