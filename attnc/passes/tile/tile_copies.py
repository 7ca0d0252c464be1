from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.ir import emit, types
from attnc.ir.rewrite import body, ops, walk
from attnc.kernels.copy import GRAIN, ROWS, emit_copy_kernel
from attnc.passes.base import Pass


@dataclass(frozen=True)
class TileCopies(Pass):
    """On a GPU, turn a copy of whole rows of floats into a call of a tile-level kernel.

        memref.copy %a, %b      ->      scf.forall (tiles) { tile.store (tile.load %a), %b }

    A plain kernel has one element under way in each thread, too few to keep the memory busy.
    """

    flag = "tile-copies"
    target: str = "cpu"

    def run(self, module: ir.Module) -> None:
        if isinstance(targets.by_name(self.target), targets.Cpu):
            return
        functions = (op for op in ops(module.body) if op.name == "func.func")
        for function in [f for f in functions if walk(f, "memref.copy")]:
            for copy in ops(body(function)):
                if copy.name == "memref.copy" and _suits(copy.operands[0].type):
                    with ir.InsertionPoint(copy), copy.location:
                        _emit_kernel(*map(emit.as_strided, copy.operands))
                    copy.erase()


def _suits(type_: ir.Type) -> bool:
    if not types.is_memref(type_) or type_.rank < 2 or not types.is_float(type_):
        return False
    rows, columns = types.extents(type_)[-2:]
    is_tall = rows is None or rows >= ROWS // 2
    is_wide = columns is not None and columns > 0 and columns % GRAIN == 0
    return is_tall and is_wide and types.size_bytes(type_) > 1


def _emit_kernel(source: ir.Value, destination: ir.Value) -> None:
    for pair in zip(emit.sizes(source), emit.sizes(destination), strict=True):
        emit.check(emit.compare("eq", *pair), "the two sides of a copy must have one shape")
    emit_copy_kernel(source, destination, source.type.rank - 2)
