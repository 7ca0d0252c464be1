"""Writes a plan as a score, mask or sink function of `attn.attention`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mlir import ir

from attnc.dialects import attn
from attnc.frontend.tapes import floats, integers
from attnc.frontend.tapes.floats import Float
from attnc.frontend.tapes.integers import Integer
from attnc.frontend.tapes.ranges import Interval, ranges
from attnc.frontend.tracing.kinds import BOOL, FLOATS
from attnc.frontend.tracing.tape import RELATIONS, Step, Tape
from attnc.ir import emit, types


def emit_tape(
    tape: Tape, read: Callable[[str], ir.Value], arrays: Sequence[ir.Value], real: ir.Type
) -> ir.Value:
    """Returns the result. `read` gives an input or a number by name. Scores are of type `real`."""
    values: list[Any] = []
    for step, interval in zip(tape, ranges(tape), strict=True):
        operands = [values[i] for i in step.operands]
        if step.name in ("input", "number"):
            value = read(step.source)
        elif step.name == "size":
            value = emit.convert(emit.size(arrays[step.detail[0]], step.detail[1]), types.i32())
        elif step.name == "load":
            value = _load(step, arrays[step.detail], operands)
        else:
            value = _emit(step, interval, operands)
        values.append((Float if step.kind in FLOATS else Integer)(value, interval))
    return values[-1].held_in(real if tape[-1].kind in FLOATS else types.i1())


def number_type(step: Step) -> ir.Type:
    """That in which a function takes a run-time number."""
    is_float = step.kind in FLOATS
    return floats.type_of(step.kind) if is_float else integers.type_for(*ranges((step,)))


def _load(step: Step, array: ir.Value, indices: Sequence[Integer]) -> ir.Value:
    element = emit.load(array, *(integers.position(x, array, i) for i, x in enumerate(indices)))
    if step.kind in FLOATS:
        return emit.convert(element, floats.type_of(step.kind))
    return integers.loaded(element, step.kind)


def _emit(step: Step, interval: Interval, operands: list[Any]) -> ir.Value:
    gives_float = step.kind in FLOATS
    if step.name == "constant" and gives_float:
        return emit.constant(step.number, floats.type_of(step.kind))
    if step.name == "constant":
        type_ = types.i1() if step.kind == BOOL else integers.type_for(interval)
        return integers.constant(step.number, type_)
    takes_float = isinstance(last := operands[-1], Float)
    if step.name in RELATIONS:
        return (
            floats.compare(step, *operands)
            if takes_float
            else integers.compare(step.name, *operands)
        )
    if step.name == "convert" and gives_float:
        return floats.converted(last, step.kind) if takes_float else floats.from_integer(last, step)
    if step.name == "convert" and takes_float:
        return floats.to_integer(last, step.kind, interval)
    if step.name == "convert":
        return integers.converted(last, step.kind)
    if step.name == "select" and gives_float:
        type_ = floats.type_of(step.kind)
        chosen = emit.select(operands[0].value, *(x.held_in(type_) for x in operands[1:]))
        if step.detail is not None:
            chosen.owner.attributes[attn.FAULT] = ir.StringAttr.get(step.detail)
        return chosen
    if gives_float:
        return floats.emit_step(step, operands)
    return integers.emit_step(step, interval, operands)
