from __future__ import annotations

import re
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import linalg

from attnc.codegen.host.entry import entry_function
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import replace, risky_divisions, run_upstream, walk
from attnc.passes.base import Pass

_CHECKED = "rt.checked"  # On the entry function, once it has its checks.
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
        for expansion in walk(entry, "memref.expand_shape"):
            with ir.InsertionPoint(expansion), expansion.location:
                replace(expansion, [_expand(expansion)])
        for division in risky_divisions(entry):
            with ir.InsertionPoint(division), division.location:
                emit.check(
                    emit.is_divisible(division), f"{emit.MISFIT}: it divides an integer by zero"
                )
        run_upstream(entry, "generate-runtime-verification", "canonicalize", "cse")
        for check in walk(entry, "cf.assert"):
            if found := _UPSTREAM_CHECK.match(check.attributes["msg"].value):
                check.attributes["msg"] = emit.attribute(f"{emit.MISFIT}: {found[1]}")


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
