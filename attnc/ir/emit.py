"""Builders for upstream ops that keep arithmetic readable.

They insert at the current insertion point and choose the integer or float op by type. A Python
number stands for a constant of the other operand's type, and arithmetic on Python ints stays in
Python, so the same code serves static and dynamic sizes.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from mlir import ir
from mlir.dialects import func, scf

from attnc.ir import types

Operand = Any  # An `ir.Value` or a Python number.

MISFIT = "the inputs do not fit the module"  # How the message of a failed `check` often starts.
INT_PREDICATES = ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")
_FLOAT_PREDICATES = {
    "oeq": 1,
    "ogt": 2,
    "oge": 3,
    "olt": 4,
    "ole": 5,
    "ugt": 9,
    "une": 13,
    "uno": 14,
}


def attribute(value: Any) -> ir.Attribute:
    """True is a unit attribute, an int is an i64, and a list of ints is a dense i64 array."""
    if value is True:
        return ir.UnitAttr.get()
    if isinstance(value, int):
        return ir.IntegerAttr.get(types.i64(), value)
    if isinstance(value, str):
        return ir.StringAttr.get(value)
    if isinstance(value, list | tuple):
        return ir.DenseI64ArrayAttr.get(list(value))
    return ir.TypeAttr.get(value) if isinstance(value, ir.Type) else value


def operation(
    name: str, operands: Sequence[ir.Value] = (), results: Sequence[ir.Type] = (), **attributes: Any
) -> ir.Operation:
    """Any op. Attributes that are None or False are left out."""
    kept = {k: attribute(v) for k, v in attributes.items() if v is not None and v is not False}
    return ir.Operation.create(name, list(results), list(operands), kept).operation


def value(name: str, operands: Sequence[ir.Value], result: ir.Type, **attributes: Any) -> ir.Value:
    """Any op with one result."""
    return operation(name, operands, [result], **attributes).results[0]


def constant(number: Operand, type_: ir.Type | None = None) -> ir.Value:
    """A constant, of index type by default. A value is returned as it is."""
    if isinstance(number, ir.Value):
        return number
    type_ = types.index() if type_ is None else type_
    scalar = types.element(type_)
    if types.is_float(scalar):
        literal = ir.FloatAttr.get(scalar, float(number))
    else:
        literal = ir.IntegerAttr.get(scalar, int(number))
    if isinstance(type_, ir.VectorType):
        literal = ir.DenseElementsAttr.get_splat(type_, literal)
    return value("arith.constant", [], type_, value=literal)


def _alike(*operands: Operand) -> list[ir.Value]:
    type_ = next((x.type for x in operands if isinstance(x, ir.Value)), None)
    return [constant(x, type_) for x in operands]


def apply(name: str, *operands: Operand) -> ir.Value:
    """An op whose operands and result all have one type."""
    values = _alike(*operands)
    return value(name, values, values[0].type)


def _binary(
    for_ints: str, for_floats: str, fold: Callable[[Any, Any], Any], identity: int | None = None
) -> Callable[[Operand, Operand], Operand]:
    def build(a: Operand, b: Operand) -> Operand:
        if not isinstance(a, ir.Value) and not isinstance(b, ir.Value):
            return fold(a, b)
        if isinstance(b, int) and b == identity:
            return a
        if isinstance(a, int) and a == identity and fold in (operator.add, operator.mul):
            return b
        floats = types.is_float(a.type if isinstance(a, ir.Value) else b.type)
        return apply(for_floats if floats else for_ints, a, b)

    return build


add = _binary("arith.addi", "arith.addf", operator.add, identity=0)
sub = _binary("arith.subi", "arith.subf", operator.sub, identity=0)
mul = _binary("arith.muli", "arith.mulf", operator.mul, identity=1)
# Integer `div` and `rem` are unsigned: they serve sizes and counters.
div = _binary("arith.divui", "arith.divf", operator.floordiv, identity=1)
rem = _binary("arith.remui", "arith.remf", operator.mod)
minimum = _binary("arith.minsi", "arith.minnumf", min)
maximum = _binary("arith.maxsi", "arith.maxnumf", max)
bit_and = _binary("arith.andi", "", operator.and_)
bit_or = _binary("arith.ori", "", operator.or_)
bit_xor = _binary("arith.xori", "", operator.xor)


def ceil_div(a: Operand, b: Operand) -> Operand:
    return div(add(a, sub(b, 1)), b)


def product(factors: Sequence[Operand]) -> Operand:
    total: Operand = 1
    for factor in factors:
        total = mul(total, factor)
    return total


def delinearize(flat: Operand, sizes: Sequence[Operand]) -> list[Operand]:
    """The row-major coordinates of `flat` in a box of these sizes."""
    coordinates = []
    for size in reversed(sizes[1:]):
        coordinates.append(rem(flat, size))
        flat = div(flat, size)
    return [flat, *reversed(coordinates)][: len(sizes)]


def compare(predicate: str, a: Operand, b: Operand) -> ir.Value:
    """`predicate` is spelt as in `arith.cmpi` or `arith.cmpf`."""
    operands = _alike(a, b)
    result = types.with_element(operands[0].type, types.i1())
    if types.is_float(operands[0].type):
        return value("arith.cmpf", operands, result, predicate=_FLOAT_PREDICATES[predicate])
    return value("arith.cmpi", operands, result, predicate=INT_PREDICATES.index(predicate))


def select(condition: ir.Value, a: Operand, b: Operand) -> ir.Value:
    choices = _alike(a, b)
    return value("arith.select", [condition, *choices], choices[0].type)


def is_divisible(division: ir.Operation) -> ir.Value:
    """Whether an integer division has a result: no divisor of 0, and no overflow."""
    dividend, divisor = division.operands
    defined = compare("ne", divisor, 0)
    if division.name.endswith("ui"):
        return defined
    lowest = -(2 ** (getattr(types.element(dividend.type), "width", 64) - 1))
    return bit_and(defined, bit_or(compare("ne", divisor, -1), compare("ne", dividend, lowest)))


def convert(x: Operand, scalar: ir.Type) -> ir.Value:
    """Change the element type: float to float, or between index and signed integers."""
    if not isinstance(x, ir.Value):
        return constant(x, scalar)
    source, result = types.element(x.type), types.with_element(x.type, scalar)
    if source == scalar:
        return x
    if types.index() in (source, scalar):
        return value("arith.index_cast", [x], result)
    if source.width == scalar.width:  # f16 and bf16 meet in f32.
        return convert(convert(x, types.f32()), scalar)
    if types.is_float(source):
        return value("arith.extf" if scalar.width > source.width else "arith.truncf", [x], result)
    return value("arith.extsi" if scalar.width > source.width else "arith.trunci", [x], result)


def bitcast(x: ir.Value, scalar: ir.Type) -> ir.Value:
    return value("arith.bitcast", [x], types.with_element(x.type, scalar))


def broadcast(x: ir.Value, shape: Sequence[int]) -> ir.Value:
    result = ir.VectorType.get(list(shape), types.element(x.type))
    return x if x.type == result else value("vector.broadcast", [x], result)


def size(shaped: ir.Value, axis: int) -> Operand:
    """One size of a tensor or memref: a Python int where it is static."""
    static = types.extents(shaped.type)[axis]
    if static is not None:
        return static
    dialect = "memref" if isinstance(shaped.type, ir.MemRefType) else "tensor"
    return value(f"{dialect}.dim", [shaped, constant(axis % shaped.type.rank)], types.index())


def sizes(shaped: ir.Value) -> list[Operand]:
    return [size(shaped, axis) for axis in range(shaped.type.rank)]


def load(shaped: ir.Value, *indices: Operand) -> ir.Value:
    """One element of a tensor or memref."""
    name = "memref.load" if types.is_memref(shaped.type) else "tensor.extract"
    return value(name, [shaped, *map(constant, indices)], shaped.type.element_type)


def store(element: ir.Value, memref: ir.Value, *indices: Operand) -> None:
    operation("memref.store", [element, memref, *map(constant, indices)])


def _allocation(name: str, type_: ir.Type, dynamic_sizes: Sequence[ir.Value]) -> ir.Value:
    segments = ir.DenseI32ArrayAttr.get([len(dynamic_sizes), 0])
    return value(name, dynamic_sizes, type_, operandSegmentSizes=segments)


def allocate(new_sizes: Sequence[Operand], scalar: ir.Type) -> ir.Value:
    """A new contiguous memref. The sizes that are Python ints are static in its type."""
    dynamic = [size for size in new_sizes if isinstance(size, ir.Value)]
    return _allocation("memref.alloc", types.contiguous(new_sizes, scalar), dynamic)


def allocate_local(type_: ir.Type) -> ir.Value:
    """A `memref.alloca` of a static type."""
    return _allocation("memref.alloca", type_, [])


def as_strided(memref: ir.Value) -> ir.Value:
    """With run-time strides, as a GPU kernel takes it."""
    strided = types.strided(types.extents(memref.type), memref.type.element_type)
    return value("memref.cast", [memref], strided)


def buffer(new_sizes: Sequence[Operand], scalar: ir.Type) -> ir.Value:
    """A new memref for kernels to share."""
    return as_strided(allocate(new_sizes, scalar))


def check(condition: ir.Value, message: str) -> None:
    """A run-time check. A failure reaches the caller as a Python exception."""
    operation("cf.assert", [condition], msg=message)


def loop(
    lower: Operand,
    upper: Operand,
    step: Operand,
    initial: Sequence[ir.Value],
    body: Callable[..., Sequence[ir.Value]],
) -> list[ir.Value]:
    """An `scf.for`. `body(i, *carried)` returns the next carried values."""
    op = scf.ForOp(*_alike(lower, upper, step), list(initial))
    with ir.InsertionPoint(op.body):
        operation("scf.yield", body(*op.body.arguments))
    return list(op.results)


@contextmanager
def each(lower: Operand, upper: Operand, step: Operand = 1) -> Iterator[ir.Value]:
    """An `scf.for` that carries nothing."""
    op = scf.ForOp(*_alike(lower, upper, step))
    with ir.InsertionPoint(op.body):
        yield op.induction_variable
        operation("scf.yield")


@contextmanager
def when(condition: ir.Value) -> Iterator[None]:
    with ir.InsertionPoint(scf.IfOp(condition).then_block):
        yield
        operation("scf.yield")


def branch(
    condition: ir.Value,
    then: Callable[[], Sequence[ir.Value] | None],
    otherwise: Callable[[], Sequence[ir.Value] | None],
    results: Sequence[ir.Type] = (),
) -> list[ir.Value]:
    op = scf.IfOp(condition, list(results), has_else=True)
    for block, build in ((op.then_block, then), (op.else_block, otherwise)):
        with ir.InsertionPoint(block):
            operation("scf.yield", build() or [])
    return list(op.results)


def loop_while(
    initial: Sequence[ir.Value],
    head: Callable[..., Sequence[ir.Value]],
    body: Callable[..., Sequence[ir.Value]],
    passed: Sequence[ir.Type],
) -> list[ir.Value]:
    """An `scf.while`. `head` returns the condition, then values of types `passed` for `body`."""
    op = ir.Operation.create("scf.while", list(passed), list(initial), regions=2)
    parts = (("scf.condition", head, [x.type for x in initial]), ("scf.yield", body, passed))
    for region, (terminator, build, arguments) in zip(op.regions, parts, strict=True):
        block = region.blocks.append(*arguments)
        with ir.InsertionPoint(block):
            operation(terminator, build(*block.arguments))
    return list(op.results)


def function(
    name: str, inputs: Sequence[ir.Type], results: Sequence[ir.Type] = (), private: bool = True
) -> ir.Operation:
    """A `func.func` with an empty entry block."""
    op = func.FuncOp(name, (list(inputs), list(results)), visibility="private" if private else None)
    op.add_entry_block()
    return op.operation


def call(name: str, operands: Sequence[ir.Value], results: Sequence[ir.Type] = ()) -> ir.Operation:
    return operation("func.call", operands, results, callee=ir.FlatSymbolRefAttr.get(name))
