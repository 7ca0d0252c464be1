from __future__ import annotations

import math
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, rt, types
from attnc.dialects.rewrite import (
    Mapping,
    body,
    clone,
    free_values,
    fresh_symbol,
    ops,
    walk,
)
from attnc.dialects.structured import Structured
from attnc.passes.base import Pass
from attnc.passes.cpu.linalg_tasks import emit_tasks
from attnc.passes.host.entry import entry_function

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
            passed, constants = free_values(nest.op)
            name = fresh_symbol(module.operation, "loops")
            with ir.InsertionPoint(entry), nest.op.location:
                function = emit.function(name, [x.type for x in passed])
            with ir.InsertionPoint(body(function)), nest.op.location:
                mapping: Mapping = dict(zip(passed, body(function).arguments, strict=True))
                *_, copy = (clone(op, mapping) for op in (*constants, nest.op))
                emit.operation("func.return")
            text = function.get_asm(use_local_scope=True).replace(f"@{name}", "")
            if names.setdefault(text, name) != name:
                function.erase()
            else:
                function.attributes[rt.THREADED] = ir.UnitAttr.get()
                with ir.InsertionPoint(copy), copy.location:
                    emit_tasks(Structured(copy, nest.maps))
                copy.erase()
            with ir.InsertionPoint(nest.op), nest.op.location:
                emit.call(names[text], passed)
            nest.op.erase()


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
