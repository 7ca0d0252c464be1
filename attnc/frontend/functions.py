"""Gives an attention op its functions, in terms of the op's own batch dims."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import attn
from attnc.frontend.tapes.to_ir import emit_tape, number_type
from attnc.frontend.tracing.tape import Tape, Variant
from attnc.ir import emit, types
from attnc.ir.rewrite import body, erase_if_unused, ops, symbol_name

_POSITIONS = ("q_idx", "kv_idx", "q_len", "kv_len")


@dataclass(frozen=True)
class BatchDims:
    """The size of each index that comes before the positions. The last `heads` make up `h`."""

    sizes: Sequence[Callable[[], emit.Operand]]
    heads: int

    def of(self, name: str) -> range:
        split = len(self.sizes) - self.heads
        return range(split) if name == "b" else range(split, len(self.sizes))


def emit_functions(
    plan: Variant,
    batch: BatchDims,
    arrays: Sequence[ir.Value],
    given: Mapping[str, ir.Value],
    real: ir.Type,
) -> tuple[dict[str, str], list[ir.Value]]:
    """Returns the name of each function by its attribute, and the op's captures.

    The plan's numbers are among those `given`, by name.
    """
    tapes = {role: tape for role, tape in plan._asdict().items() if tape is not None}
    steps = [step for tape in tapes.values() for step in tape]
    used = {step.detail for step in steps if step.name == "input"}
    numbers = {
        x.source: emit.convert(given[x.source], number_type(x)) for x in steps if x.name == "number"
    }
    # Flattening several dims into `b` or `h` takes the sizes of all but the first.
    sized = [dim for name in ("b", "h") if name in used for dim in batch.of(name)[1:]]
    captures = [*arrays, *(emit.convert(batch.sizes[dim](), types.i32()) for dim in sized)]
    captures += numbers.values()

    def emit_function(role: str, tape: Tape) -> str:
        function = attn.define_function(role, real, len(batch.sizes), captures)
        block, count = body(function), len(batch.sizes) + len(_POSITIONS)
        arguments = list(block.arguments)
        named = {"score": arguments.pop(0)} if role == "score" else {}
        named |= zip(_POSITIONS, arguments[len(batch.sizes) :], strict=False)
        scalars = iter(arguments[count + len(arrays) :])
        sizes = dict(zip(sized, scalars, strict=False))
        named |= zip(numbers, scalars, strict=True)

        def read_input(which: str) -> ir.Value:
            if which in named:
                return named[which]
            flat: emit.Operand = 0
            for i, dim in enumerate(batch.of(which)):
                flat = emit.add(emit.mul(flat, sizes[dim]), arguments[dim]) if i else arguments[dim]
            return emit.constant(flat, types.i32())

        with ir.InsertionPoint(block):
            emit.operation("func.return", [emit_tape(tape, read_input, arguments[count:], real)])
        for op in reversed(ops(block)[:-1]):
            erase_if_unused(op)
        return symbol_name(function)

    return {f"{role}_fn": emit_function(role, tape) for role, tape in tapes.items()}, captures
