"""How the entry function's code reaches its frame, and the functions of the runtime."""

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
        return memory.advance(self.pointer, 8 * int(word))

    def read(self, word: int) -> ir.Value:
        return memory.load(self.address(word), types.i64())

    def write(self, word: int, value: emit.Operand) -> None:
        memory.store(emit.convert(value, types.i64()), self.address(word))

    def result_word(self, index: int) -> int:
        """Where that result's descriptor starts."""
        signature = self.module.operation.attributes[rt.SIGNATURE].value
        before = [*signature.inputs, *signature.results[:index]]
        sizes = (rt.descriptor_words(x.rank) if types.is_memref(x) else 1 for x in before)
        return rt.Frame.END + sum(sizes)

    def stack_slot(self, type_: ir.Type, alignment: int | None = None) -> ir.Value:
        with ir.InsertionPoint.at_block_begin(body(self.entry)):
            return memory.stack_slot(type_, alignment)

    def on_stack(self, values: Sequence[ir.Value], alignment: int | None = None) -> ir.Value:
        """A pointer to these values, laid out as a C struct."""
        packed = memory.pack(values)
        memory.store(packed, slot := self.stack_slot(packed.type, alignment))
        return slot

    def number_in(self, attribute: str, item: ir.Attribute) -> int:
        """The place of `item` in one of the module's lists, to which it is added if it is new."""
        attributes = self.module.operation.attributes
        listed = list(attributes.get(attribute, []))
        if item not in listed:
            listed.append(item)
            attributes[attribute] = ir.ArrayAttr.get(listed)
        return listed.index(item)

    def call(
        self, name: str, operands: Sequence[ir.Value], results: Sequence[ir.Type] = ()
    ) -> ir.Operation:
        """Call a function that is linked in when the code is loaded."""
        if name not in symbols(self.module.operation):
            with ir.InsertionPoint(self.entry):
                func.FuncOp(name, ([x.type for x in operands], list(results)), visibility="private")
        return emit.call(name, operands, results)

    def link(self, file: str) -> None:
        """Add the functions of one of this folder's MLIR files to the module."""
        library = ir.Module.parse(resources.files(__package__).joinpath(file).read_text())
        for function in ops(library.body):
            self.module.body.append(function)
