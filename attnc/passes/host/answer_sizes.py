from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.codegen.host.entry import entry_function
from attnc.dialects import rt
from attnc.ir import emit
from attnc.ir.rewrite import body, in_order, ops, producer, risky_divisions, walk
from attnc.passes.base import Pass

_DONE = "rt.answers_sizes"  # On the entry function.
_ALLOCATIONS = ("memref.alloc", rt.Result.name)
# The ops that compute only with numbers and addresses, by how their names start.
_PURE = (
    *("arith.", "math.", "affine.", "index.", "builtin.", "ub.", "llvm.mlir.", "llvm.inttoptr"),
    *("llvm.ptrtoint", "llvm.getelementptr", "llvm.insertvalue", "llvm.extractvalue"),
    *("memref.dim", "memref.cast", "memref.reinterpret_cast", "memref.extract_", "memref.subview"),
    *("memref.collapse_shape", "memref.expand_shape", "memref.get_global", rt.FrameWord.name),
)
# Those that need no buffer to be there.
_HARMLESS = (
    *_PURE,
    *_ALLOCATIONS,
    *("memref.dealloc", "llvm.alloca", "scf.", "cf.assert", "func.return"),
    *(rt.Fault.name, rt.TensorMap.name),
)


@dataclass(frozen=True)
class AnswerSizes(Pass):
    """Let the entry function run without its buffers, so that it can say what sizes it needs.

        rt.parallel(%buffer)        ->      scf.if (has buffers) { rt.parallel(%buffer) }
        %n = memref.load %buffer    ->      return unless (has buffers); %n = memref.load %buffer

    Results are asked for before the first such return, unless their sizes depend on data.
    """

    flag = "answer-sizes"

    def run(self, module: ir.Module) -> None:
        entry = entry_function(module)
        if entry is None or _DONE in entry.attributes:
            return
        entry.attributes[_DONE] = ir.UnitAttr.get()
        if returns := _guard(body(entry)):
            first = in_order(body(entry), returns)[0]
            for result in walk(entry, rt.Result.name):
                _hoist(result, first)


def _has_buffers() -> ir.Value:
    return emit.compare("eq", rt.FrameWord.build(rt.Frame.STATUS), rt.DONE)


def _guard(block: ir.Block) -> list[ir.Operation]:
    """Keep each op from touching memory that may not be there. Returns the early returns."""
    returns = []
    for op in ops(block):
        inside = walk(op)
        if all(x.name.startswith(_HARMLESS) for x in inside):
            continue
        with ir.InsertionPoint(op), op.location:
            if any(x.name in _ALLOCATIONS for x in inside):
                returns += [x for own in op.regions for b in own.blocks for x in _guard(b)]
            elif len(op.results):
                returns.append(emit.operation("cf.assert", [_has_buffers()], msg=rt.NEEDS_BUFFERS))
            else:
                with emit.when(_has_buffers()):
                    ir.InsertionPoint.current.block.append(op)
    return returns


def _hoist(result: ir.Operation, before: ir.Operation) -> None:
    """Move it up, with the arithmetic on its sizes, if that needs nothing from in between."""
    block, needed = before.block, [result]
    if result.block != block or result.is_before_in_block(before):
        return
    for op in needed:
        for source in filter(None, map(producer, op.operands)):
            if source not in needed and not source.is_before_in_block(before):
                if not source.name.startswith(_PURE) or risky_divisions(source):
                    return
                needed.append(source)
    for op in in_order(block, needed):
        op.move_before(before)
