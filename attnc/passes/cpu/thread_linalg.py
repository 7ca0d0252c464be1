from __future__ import annotations

import math
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.cpu.linalg_tasks import emit_tasks
from attnc.codegen.host.entry import entry_function
from attnc.dialects import rt
from attnc.ir import emit, functions, types
from attnc.ir.rewrite import body, ops, symbol_name, walk
from attnc.ir.structured import Structured
from attnc.passes.base import Pass

_SMALL = 2**8  # Fewer elements than this are not worth a call of the runtime.


@dataclass(frozen=True)
class ThreadLinalg(Pass):
    """Turn each linalg op of the host code into tasks for the threads, in loops that vectorise.

        linalg.generic ins(%x) outs(%y)    ->    call @loops(%x, %y)

        func @loops(%x, %y) {rt.threaded} { scf.forall (%rows, %part) { scf.for { scf.for } } }

    An op that is small, or that makes a run-time check for each element, is left to one thread.
    """

    flag = "thread-linalg"

    def run(self, module: ir.Module) -> None:
        entry = entry_function(module)
        if entry is None:
            return
        names: dict[str, str] = {}  # By the function's text: layers repeat the same few ops.
        for nest in filter(_suits, filter(None, map(Structured.of, ops(body(entry))))):
            free = functions.FreeValues.of(nest.op)
            with nest.op.location:
                function = functions.outline(nest.op, free, "loops")
                name = names.setdefault(functions.nameless_text(function), symbol_name(function))
                if name == symbol_name(function):
                    _make_tasks(function, nest.maps)
                else:
                    function.erase()
                with ir.InsertionPoint(nest.op):
                    emit.call(name, free.passed)
            nest.op.erase()


def _make_tasks(function: ir.Operation, maps: list[ir.AffineMap]) -> None:
    """Of the linalg op that comes just before its return."""
    function.attributes[rt.THREADED] = ir.UnitAttr.get()
    op = ops(body(function))[-2]
    with ir.InsertionPoint(op):
        emit_tasks(Structured(op, maps))
    op.erase()


def _suits(nest: Structured) -> bool:
    static = [types.extents(x.type)[i] for x, i in map(nest.source_of, range(nest.loop_count))]
    is_large = None in static or math.prod(filter(None, static)) >= _SMALL
    outputs = [nest.maps[i].results for i in range(nest.input_count, len(nest.operands))]
    is_plain = all(
        isinstance(x, ir.AffineDimExpr | ir.AffineConstantExpr) for own in outputs for x in own
    )
    is_uniform = all(d not in nest.dims(-1 - i) for i in range(len(outputs)) for d in nest.reduced)
    is_safe = not walk(nest.op, "cf.assert", "memref.store", "memref.alloc", "memref.alloca")
    return is_large and is_plain and is_uniform and is_safe and not len(nest.op.results)
