"""The elementwise work that a matmul's kernel does on each tile of sums before it stores it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from mlir import ir

from attnc.analysis.symbolic import terms
from attnc.analysis.symbolic.polynomial import Poly
from attnc.analysis.symbolic.terms import Term
from attnc.ir import emit, types

# The steps that take nothing from other steps. An operand's `detail` is its number, and a
# position's its dim.
TOTAL, OPERAND, POSITION = "total", "operand", "position"
_ON_FLOATS = "addf subf mulf divf negf extf truncf cmpf select"
_ON_INTEGERS = "addi muli andi ori xori shrui extui trunci cmpi"
# What every target has vector instructions for.
_OPS = frozenset(f"arith.{name}" for name in f"{_ON_FLOATS} {_ON_INTEGERS}".split())


class Step(NamedTuple):
    name: str
    type: ir.Type
    operands: tuple[int, ...] = ()  # Earlier steps.
    detail: Any = None


class _Unfit(Exception):
    """A formula holds something that a kernel cannot."""


@dataclass(frozen=True)
class Epilogue:
    """It names no value of the program, so matmuls that are alike have equal ones."""

    steps: tuple[Step, ...]

    @classmethod
    def of(
        cls, formula: Term, total: Term, dims: Mapping[Poly, int]
    ) -> tuple[Epilogue, list[Term]] | None:
        """With the reads and scalars that are its operands. `dims` has each dim by its index."""
        steps: list[Step] = []
        numbers: dict[Term, int] = {}
        operands: list[Term] = []

        def step_of(term: Term) -> Step:
            index = term.operands[0] if term.name == "arith.index_cast" else None
            if term == total:
                return Step(TOTAL, term.type)
            if index and index.name == terms.INTEGER and index.detail in dims:
                return Step(POSITION, term.type, detail=dims[index.detail])
            if not _is_plain(term.type):
                raise _Unfit
            if term.name == "arith.select":  # Conditions are costly to hold, so they come last.
                visit(term.operands[1])
            if term.name in (*_OPS, terms.CONSTANT):
                return Step(term.name, term.type, tuple(map(visit, term.operands)), term.detail)
            is_scalar = term.name in (terms.HOST, terms.INTEGER) and not term.positions
            if not (term.name == terms.READ or (is_scalar and term.type.width >= 32)):
                raise _Unfit
            operands.append(term)
            return Step(OPERAND, term.type, detail=len(operands) - 1)

        def visit(term: Term) -> int:
            if term not in numbers:
                steps.append(step_of(term))
                numbers[term] = len(steps) - 1
            return numbers[term]

        try:
            visit(formula)
        except _Unfit:
            return None
        return cls(tuple(steps)), operands

    def apply(self, source: Callable[[Step], ir.Value]) -> ir.Value:
        """Each op is only as large as its operands, so work on a row is not done for each element.

        `source` gives the total, the operands and the positions.
        """
        values: list[ir.Value] = []
        for step in self.steps:
            if step.name == terms.CONSTANT:
                values.append(emit.constant(step.detail, step.type))
            elif not step.operands:
                values.append(emit.convert(source(step), step.type))
            else:
                given, type_ = [values[i] for i in step.operands], step.type
                shapes = [x.type.shape for x in given if types.is_tile(x.type)]
                if shape := [max(sizes) for sizes in zip(*shapes, strict=True)]:
                    given = [emit.broadcast(x, shape) for x in given]
                    type_ = ir.VectorType.get(shape, type_)
                values.append(emit.value(step.name, given, type_, predicate=step.detail))
        return values[-1]


def _is_plain(type_: ir.Type) -> bool:
    return str(type_) in ("f16", "bf16", "f32", "f64", "i1", "i32", "i64")
