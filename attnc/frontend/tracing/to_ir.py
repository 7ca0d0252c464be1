"""Writes a tape as a score, mask or sink function of `attn.attention`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mlir import ir

from attnc.frontend.tracing.tape import FLOAT, Step, Tape
from attnc.ir import emit, types


def emit_tape(
    tape: Tape, read_input: Callable[[str], ir.Value], arrays: Sequence[ir.Value], real: ir.Type
) -> ir.Value:
    """`real` is the type of the tape's floats. Returns the result."""
    values: list[ir.Value] = []
    for step in tape:
        type_ = real if step.kind == FLOAT else ir.Type.parse(step.kind)
        operands = [values[i] for i in step.operands]
        values.append(
            read_input(step.detail)
            if step.name == "input"
            else _emit(step, operands, type_, arrays)
        )
    return values[-1]


def _emit(
    step: Step, operands: list[ir.Value], type_: ir.Type, arrays: Sequence[ir.Value]
) -> ir.Value:
    if step.name == "constant":
        return emit.constant(
            float.fromhex(step.detail) if step.kind == FLOAT else step.detail, type_
        )
    if step.name == "convert":
        return _convert(operands[0], type_)
    if step.name == "size":
        return emit.convert(emit.size(arrays[step.detail[0]], step.detail[1]), type_)
    if step.name == "load":
        indices = [emit.convert(x, types.index()) for x in operands]
        return _convert(emit.load(arrays[step.detail], *indices), type_)
    if step.name in ("arith.cmpi", "arith.cmpf"):
        return emit.compare(step.detail, *operands)
    return emit.value(step.name, operands, type_)


def _convert(x: ir.Value, type_: ir.Type) -> ir.Value:
    if x.type == type_:
        return x
    if type_ == types.i1():
        return emit.compare("une" if types.is_float(x.type) else "ne", x, 0)
    if x.type == types.i1():
        return emit.select(x, emit.constant(1, type_), 0)
    if types.is_float(x.type) == types.is_float(type_):
        return emit.convert(x, type_)
    return emit.value("arith.sitofp" if types.is_float(type_) else "arith.fptosi", [x], type_)
