"""How the entry function's code reaches its frame and the runtime."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import resources

from mlir import ir
from mlir.dialects import func

from attnc.dialects import rt
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import body, ops, symbols


class FrameAccess:
    def __init__(self, module: ir.Module, entry: ir.Operation) -> None:
        self.module, self.entry = module, entry
        self.pointer = body(entry).arguments[0]

    def address(self, word: int) -> ir.Value:
        return memory.advance(self.pointer, 8 * word)

    def result(self, index: int) -> ir.Value:
        """The address of that result's descriptor."""
        signature = self.module.operation.attributes[rt.SIGNATURE].value
        before = [*signature.inputs, *signature.results[:index]]
        sizes = (rt.descriptor_words(x.rank) if types.is_memref(x) else 1 for x in before)
        return self.address(len(rt.Frame) + sum(sizes))

    def read(self, field: rt.Frame) -> ir.Value:
        return memory.load(self.address(field), types.i64())

    def write(self, field: rt.Frame, value: emit.Operand) -> None:
        memory.store(emit.convert(value, types.i64()), self.address(field))

    def stack_slot(self, type_: ir.Type, alignment: int | None = None) -> ir.Value:
        with ir.InsertionPoint.at_block_begin(body(self.entry)):
            return memory.stack_slot(type_, alignment)

    def call(
        self, name: str, operands: Sequence[ir.Value], results: Sequence[ir.Type] = ()
    ) -> ir.Operation:
        """Call a function that the runtime links in."""
        if name not in symbols(self.module.operation):
            with ir.InsertionPoint(self.entry):
                func.FuncOp(name, ([x.type for x in operands], list(results)), visibility="private")
        return emit.call(name, operands, results)

    def link(self, file: str) -> None:
        """Add the functions of one of this folder's MLIR files to the module."""
        library = ir.Module.parse(resources.files(__package__).joinpath(file).read_text())
        for function in ops(library.body):
            self.module.body.append(function)

    def callback(self, name: str, *operands: emit.Operand) -> None:
        """Call into the runtime, and leave the entry if that did not finish."""
        words = [
            x
            if isinstance(x, ir.Value) and x.type == types.pointer()
            else emit.convert(x, types.i64())
            for x in operands
        ]
        self.write(rt.Frame.CALLBACK_DONE, 0)
        self.call(name, [self.pointer, *words])
        emit.check(emit.compare("ne", self.read(rt.Frame.CALLBACK_DONE), 0), rt.CALLBACK_FAILED)
