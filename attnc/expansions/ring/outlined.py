"""A function that is written at its first call, in terms of the caller's values."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mlir import ir

from attnc.dialects import ring
from attnc.ir import emit, functions, types
from attnc.ir.rewrite import body, symbol_name, walk


class Outlined:
    """It goes before `function`. What `build` uses of that function's values is passed too.

    One that `is_block` is compiled on its own, and takes its numbers first, and its integers as
    i64.
    """

    def __init__(
        self,
        stem: str,
        build: Callable[..., Sequence[ir.Value]],
        function: ir.Operation,
        is_block: bool = False,
    ) -> None:
        self.stem, self.build, self.before, self.is_block = stem, build, function, is_block
        self.name, self.free, self.results = "", list[ir.Value](), list[ir.Type]()

    def __call__(self, *arguments: ir.Value) -> list[ir.Value]:
        if not self.name:
            self._define([x.type for x in arguments])
        passed = [_converted(x, self._passed(x.type)) for x in (*arguments, *self.free)]
        if self.is_block:
            passed.sort(key=_is_tensor)
        return list(emit.call(self.name, passed, self.results).results)

    def _passed(self, type_: ir.Type) -> ir.Type:
        return types.i64() if self.is_block and type_ in (types.i32(), types.index()) else type_

    def _define(self, parameters: Sequence[ir.Type]) -> None:
        function = functions.define(self.stem, [], self.before)
        self.name = symbol_name(function)
        if self.is_block:
            function.attributes[ring.BLOCK] = ir.UnitAttr.get()
        block = body(function)

        def parameter(type_: ir.Type) -> ir.Value:
            return _converted(block.add_argument(self._passed(type_), function.location), type_)

        with ir.InsertionPoint(block):
            results = self.build(*map(parameter, parameters))
            emit.operation("func.return", results)
        free = functions.FreeValues.of(function)
        with ir.InsertionPoint.at_block_begin(block):
            mapping = free.bind(list(map(parameter, free.types)))
        for op in walk(function):
            for i, operand in enumerate(op.operands):
                op.operands[i] = mapping.get(operand, operand)
        for tensor in filter(_is_tensor, list(block.arguments) if self.is_block else []):
            tensor.replace_all_uses_with(block.add_argument(tensor.type, function.location))
            block.erase_argument(tensor.arg_number)
        self.free, self.results = free.passed, [x.type for x in results]
        functions.update_type(function)


def _is_tensor(value: ir.Value) -> bool:
    return isinstance(value.type, ir.RankedTensorType)


def _converted(value: ir.Value, type_: ir.Type) -> ir.Value:
    return value if value.type == type_ else emit.convert(value, type_)
