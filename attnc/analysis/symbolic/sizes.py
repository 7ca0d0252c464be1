"""The sizes of a function's tensors, and its integers, as polynomials in a few unknowns."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.symbolic.polynomial import ONE, RING, ZERO, Poly, Symbol, evaluate, product
from attnc.dialects import attn
from attnc.ir import emit, slices, types
from attnc.ir.predicates import ORDERINGS, predicate_of
from attnc.ir.rewrite import body, constant_of, ops, producer
from attnc.ir.structured import Structured

RESHAPES = ("tensor.collapse_shape", "tensor.expand_shape", "tensor.reshape", "tensor.cast")
_ENDLESS = 2**62  # No size reaches this. A slice "to the end" asks for more.
_MAX_RANK = 64
_MAX_TERMS = 16  # Beyond these a value is a new unknown, so that no input can take long.


class Unknown(Symbol):
    """An integer of the program, or with `axis` a size of a tensor."""

    def __init__(self, order: int, is_natural: bool, value: ir.Value, axis: int | None) -> None:
        super().__init__(order, is_natural)
        self.value, self.axis = value, axis


@dataclass(frozen=True)
class Equation:
    """What `op` requires. If `solves` is set, that unknown is `left`, and `right` replaces it."""

    op: ir.Operation
    left: Poly
    right: Poly
    solves: Unknown | None


class Sizes:
    """Covers the top level of one function.

    Sizes are equal where a `cf.assert` says so, and with `implied` also where an op needs it.
    """

    def __init__(self, function: ir.Operation, implied: bool = False) -> None:
        self._block, self._implied = body(function), implied
        self._solved: dict[Symbol, Poly] = {}
        self._unknowns: dict[object, Unknown] = {}
        self._numbers: dict[ir.Value, Poly] = {}
        self._shapes: dict[ir.Value, list[Poly]] = {}
        self.equations: list[Equation] = []
        self._clock = 0  # The `order` of the value being defined, with room after it for its axes.
        count = -1
        while count != len(self._solved):  # An equation may simplify what came before it.
            count, self._numbers, self._shapes = len(self._solved), {}, {}
            self._clock = 0
            self.equations = [x for x in self.equations if x.solves]
            for argument in self._block.arguments:
                self._define(argument)
            for op in ops(self._block):
                self._visit(op)

    def number(self, x: emit.Operand) -> Poly:
        """Of a Python int, or of an index, an i64, or an i1 as 0 or 1."""
        if not isinstance(x, ir.Value):
            return Poly.of(x)
        if x not in self._numbers:
            self._define(x)
        return self._numbers[x].substitute(self._solved)

    def knows(self, value: ir.Value) -> bool:
        return value in self._numbers

    def shape(self, tensor: ir.Value) -> list[Poly]:
        if tensor not in self._shapes:
            self._define(tensor)
        return [size.substitute(self._solved) for size in self._shapes[tensor]]

    def alias(self, new: ir.Value, old: ir.Value) -> None:
        """`new` has the shape of `old`."""
        self._shapes[new] = self.shape(old)

    def emit(self, poly: Poly) -> emit.Operand:
        """As an index, or a Python int."""

        def read(unknown: Symbol) -> emit.Operand:
            assert isinstance(unknown, Unknown)
            if unknown.axis is not None:
                return emit.size(unknown.value, unknown.axis)
            if unknown.value.type == types.i1():
                return emit.value("arith.index_castui", [unknown.value], types.index())
            return emit.convert(unknown.value, types.index())

        parts = [emit.product([*map(read, monomial), f]) for monomial, f in poly.terms]
        return functools.reduce(emit.add, parts, 0)

    def _unknown(self, value: ir.Value, axis: int | None, is_natural: bool) -> Poly:
        new = Unknown(self._clock + (axis or 0), is_natural, value, axis)
        return Poly.of(self._unknowns.setdefault((value, axis), new))

    def _define(self, value: ir.Value) -> None:
        op, type_ = producer(value), value.type
        self._clock += _MAX_RANK
        if isinstance(type_, ir.RankedTensorType):
            found = None if op is None else self._shape_of(op, value)
            self._shapes[value] = shape = []
            for axis, static in enumerate(types.extents(type_)):
                if static is None:
                    shape.append(found[axis] if found else self._unknown(value, axis, True))
                    continue
                shape.append(Poly.of(static))
                if op is not None and found and self._implied:
                    self._equate(op, found[axis], shape[-1])
        elif type_ in (types.index(), types.i64(), types.i1()):
            number = None if op is None else self._number_of(op)
            if number is None or max(map(len, (number.terms, *dict(number.terms)))) > _MAX_TERMS:
                number = self._unknown(value, None, op is not None and self._is_natural(op))
            self._numbers[value] = number

    def _is_natural(self, op: ir.Operation) -> bool:
        natural = [self.knows(x) and self.number(x).is_natural for x in op.operands]
        if op.name in ("arith.divsi", "arith.floordivsi", "arith.ceildivsi", "arith.minsi"):
            return all(natural)
        if op.name == "arith.select":
            return all(natural[1:])
        return op.results[0].type == types.i1() or (op.name == "arith.maxsi" and any(natural))

    def _number_of(self, op: ir.Operation) -> Poly | None:
        name = op.name
        if name == "arith.constant":
            return Poly.of(int(constant_of(op.results[0]) or 0))
        if name == "tensor.dim" and op.operands[0] in self._shapes:
            axis, shape = self.number(op.operands[1]).constant, self.shape(op.operands[0])
            return shape[axis] if axis is not None and 0 <= axis < len(shape) else None
        if not len(op.operands) or not all(map(self.knows, op.operands)):
            return None
        given = [self.number(x) for x in op.operands]
        if name == "arith.select":
            if given[0].constant is None:
                return given[1] if given[1] == given[2] else None
            return given[1 if given[0].constant else 2]
        if op.operands[0].type == types.i1():
            return given[0] if name == "arith.extui" else None
        if name == "arith.index_cast" and op.results[0].type != types.i1():
            return given[0]
        if name == "affine.apply":
            map_ = op.attributes["map"].value
            return evaluate(map_.results[0], given[: map_.n_dims], given[map_.n_dims :])
        if name in RING:
            result = RING[name](*given)
            return result if all(abs(factor) < _ENDLESS for _, factor in result.terms) else None
        if name in ("arith.divsi", "arith.floordivsi", "arith.ceildivsi"):
            return given[0].over(given[1])
        if name in ("arith.minsi", "arith.maxsi"):
            larger = compare("sge", *given)
            larger = compare("sgt", *given) if larger is None else larger
            return None if larger is None else given[larger == (name == "arith.minsi")]
        holds = compare(predicate_of(op), *given) if name == "arith.cmpi" else None
        return None if holds is None else Poly.of(int(holds))

    def _shape_of(self, op: ir.Operation, value: ir.Value) -> list[Poly] | None:
        name, operands = op.name, list(op.operands)
        if any(isinstance(x.type, ir.UnrankedTensorType) for x in operands):
            return None
        if (nest := Structured.of(op)) is not None:
            return self.shape(operands[nest.output_of(value)])
        if name == "tensor.empty":
            return list(map(self.number, slices.mixed(value.type.shape, operands)))
        if name in ("tensor.cast", "tensor.insert", "tensor.insert_slice"):
            return self.shape(operands[name != "tensor.cast"])
        if name == "tensor.expand_shape":
            given = slices.mixed(op.attributes["static_output_shape"], operands[1:])
            return list(map(self.number, given))
        if name == "tensor.collapse_shape":
            return [product(group) for group in _grouped(op, self.shape(operands[0]))]
        if name == "tensor.reshape" and (listed := producer(operands[1], "tensor.from_elements")):
            known = all(map(self.knows, listed.operands))
            return list(map(self.number, listed.operands)) if known else None
        if name == "tensor.extract_slice":
            ranges = slices.ranges_of(op)
            return [self.number(ranges[axis][1]) for axis in slices.kept_axes(op)]
        if name == "tensor.concat":
            shape, axis = self.shape(operands[0]), op.attributes["dim"].value
            shape[axis] = sum((self.shape(x)[axis] for x in operands), ZERO)
            return shape
        if name == attn.Attention.name:
            extents = dict(reversed(list(self.attention_extents(attn.Attention(op)))))
            axes = next(x.axes for x in attn.Attention(op).outputs if x.value == value)
            return [ONE if dim is None else extents[dim] for dim in axes]
        return None

    def attention_extents(self, op: attn.Attention) -> Iterator[tuple[int, Poly]]:
        for x in op.inputs:
            pairs = zip(x.axes, self.shape(x.value) if x.axes else [], strict=True)
            yield from ((dim, size) for dim, size in pairs if dim is not None)

    def loop_extents(self, nest: Structured) -> Iterator[tuple[int, Poly]]:
        """A loop and its extent, once for each axis that the loop indexes."""
        for i, x in enumerate(nest.operands):
            pairs = zip(nest.dims(i), self.shape(x) if nest.dims(i) else [], strict=True)
            yield from ((dim, size) for dim, size in pairs if dim is not None)

    def _visit(self, op: ir.Operation) -> None:
        for result in op.results:
            self._define(result)
        if op.name == "cf.assert":
            test = producer(op.operands[0], "arith.cmpi")
            if test and predicate_of(test) == "eq" and all(map(self.knows, test.operands)):
                self._equate(op, *map(self.number, test.operands))
        elif self._implied and len(op.results):
            for a, b in self._needs(op):
                self._equate(op, a, b)

    def _needs(self, op: ir.Operation) -> Iterator[tuple[Poly, Poly]]:
        """The pairs of sizes that must be equal for `op` to be valid."""
        tensors = [self.shape(x) for x in (*op.operands, *op.results) if x in self._shapes]
        extents: list[tuple[int, Poly]] = []
        if (nest := Structured.of(op)) is not None:
            extents += self.loop_extents(nest)
        elif op.name == attn.Attention.name:
            extents += self.attention_extents(attn.Attention(op))
        elif op.name == "tensor.concat":
            joined = op.attributes["dim"].value
            extents += (pair for shape in tensors for pair in enumerate(shape) if pair[0] != joined)
        elif op.name == "tensor.expand_shape":
            yield from zip(tensors[0], map(product, _grouped(op, tensors[-1])), strict=False)
        elif op.name == "tensor.reshape" and len(tensors) == 3:
            yield product(tensors[0]), product(tensors[-1])
        first = dict(reversed(extents))
        yield from ((first[dim], size) for dim, size in extents)

    def _equate(self, op: ir.Operation, a: Poly, b: Poly) -> None:
        """Record `a == b`, and if it can be, solve it for the unknown that is defined last."""
        a, b = a.substitute(self._solved), b.substitute(self._solved)
        if a == b:
            return
        difference = (a - b).primitive()
        last = max(difference.symbols, default=None)
        sign = None if last is None else difference.factor_of(last).constant
        if not isinstance(last, Unknown) or sign not in (1, -1):
            self.equations.append(Equation(op, a, b, None))
            return
        value = Poly.of(last) - difference * sign
        self._solved = {s: poly.substitute({last: value}) for s, poly in self._solved.items()}
        self._solved[last] = value
        self.equations.append(Equation(op, Poly.of(last), value, last))


def _grouped(reshape: ir.Operation, shape: list[Poly]) -> list[list[Poly]]:
    return [[shape[i.value] for i in group] for group in reshape.attributes["reassociation"]]


def compare(predicate: str, a: Poly, b: Poly) -> bool | None:
    """What a signed comparison gives, if that is the same for all sizes."""
    if predicate in ("eq", "ne"):
        differ = compare("sgt", a, b) or compare("slt", a, b)
        return (predicate == "ne") == bool(differ) if differ or a == b else None
    if predicate not in ORDERINGS:
        return None
    sign, gap = ORDERINGS[predicate]
    margin = (a - b) * sign - gap
    number = dict(margin.terms).get((), 0)
    are_sizes = all(isinstance(s, Unknown) and s.axis is not None for s in margin.symbols)
    if abs(number) >= _ENDLESS and are_sizes:
        return number > 0
    return True if margin.is_natural else False if (-margin - 1).is_natural else None


def describe(poly: Poly) -> str | None:
    """In words, if it is made of the sizes of arguments."""

    def name(x: Symbol) -> str | None:
        if not isinstance(x, Unknown) or x.axis is None or producer(x.value) is not None:
            return None
        return f"axis {x.axis} of input {list(x.value.owner.arguments).index(x.value)}"

    if not all(map(name, poly.symbols)):
        return None
    parts = [[f][: f != 1 or not m] + list(map(name, m)) for m, f in reversed(poly.terms)]
    return " + ".join(" x ".join(map(str, part)) for part in parts) or "0"
