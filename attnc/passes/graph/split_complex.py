from __future__ import annotations

import re
from dataclasses import dataclass

from mlir import ir

from attnc.ir import bytecode, constants, emit, slices, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import (
    attributes_of,
    body,
    ops,
    run_upstream,
    terminator,
    walk,
)
from attnc.ir.structured import Structured, emit_mapped
from attnc.passes.base import Pass

# These treat the real and the imaginary parts alike.
_MOVES = (
    *("tensor.empty", "tensor.cast", "tensor.reshape", "tensor.expand_shape", "tensor.concat"),
    *("tensor.collapse_shape", "tensor.extract_slice", "tensor.insert_slice", "tensor.extract"),
    *("tensor.insert", "tensor.from_elements", "arith.select"),
)
_Parts = tuple[ir.Value, ir.Value]


@dataclass(frozen=True)
class SplitComplex(Pass):
    """Make each tensor of complex numbers two of floats, its real and its imaginary part.

        %z = linalg.generic { complex.mul %a, %b }
    ->  %re = linalg.generic { %a_re * %b_re - %a_im * %b_im }; %im = linalg.generic { ... }
    """

    flag = "split-complex"

    def run(self, module: ir.Module) -> None:
        for function in (x for x in ops(module.body) if x.name == "func.func"):
            if any(_is_complex(x) for op in walk(function) for x in op.results):
                run_upstream(function, "linalg-generalize-named-ops", "convert-complex-to-standard")
                _split(body(function), {})
                run_upstream(function, "cse")


def _is_complex(value: ir.Value) -> bool:
    return isinstance(types.element(value.type), ir.ComplexType)


def _part_type(type_: ir.Type) -> ir.Type:
    real = types.element(type_).element_type
    return types.tensor(types.extents(type_), real) if isinstance(type_, ir.ShapedType) else real


def _split(block: ir.Block, parts: dict[ir.Value, _Parts]) -> None:
    """`parts` has the two values that stand for each complex one."""
    replaced = []
    for op in ops(block):
        if any(_is_complex(x) and x not in parts for x in op.operands):
            raise error(op, "an argument of complex numbers is not supported: pass pairs of floats")
        if not any(map(_is_complex, (*op.operands, *op.results))):
            for inner in (x for region in op.regions for x in region.blocks):
                _split(inner, parts)
            continue
        with ir.InsertionPoint(op), op.location:
            for old, new in zip(op.results, _rewritten(op, parts), strict=True):
                if isinstance(new, tuple):
                    parts[old] = new
                else:
                    old.replace_all_uses_with(new)
        replaced.append(op)
    for op in reversed(replaced):
        op.erase()


def _rewritten(op: ir.Operation, parts: dict[ir.Value, _Parts]) -> list[ir.Value | _Parts]:
    def on_part(part: int) -> ir.Value:
        operands = [parts[x][part] if x in parts else x for x in op.operands]
        type_ = op.results[0].type
        type_ = _part_type(type_) if _is_complex(op.results[0]) else type_
        return ir.Operation.create(op.name, [type_], operands, attributes_of(op)).results[0]

    if op.name == "complex.create":
        return [(op.operands[0], op.operands[1])]
    if op.name in ("complex.re", "complex.im"):
        return [parts[op.operands[0]][op.name == "complex.im"]]
    if op.name in ("complex.constant", "arith.constant"):
        return [_constant(op)]
    if op.name == "tensor.dim":
        return [on_part(0)]
    if op.name in _MOVES:
        return [(on_part(0), on_part(1))]
    nest = Structured.of(op)
    if nest is None or nest.reduced or len(op.results) != 1:
        raise error(op, f"'{op.name}' is not supported on complex numbers here")
    if _is_complex(op.results[0]):
        return [(_generic(nest, parts, 0), _generic(nest, parts, 1))]
    return [_generic(nest, parts, 0)]


def _constant(op: ir.Operation) -> _Parts:
    literal, type_ = constants.literal_of(op, "value"), _part_type(op.results[0].type)
    if isinstance(literal, ir.ArrayAttr):
        return emit.constant(literal[0].value, type_), emit.constant(literal[1].value, type_)
    both = types.tensor([*type_.shape, 2], type_.element_type)
    if literal is not None:
        literal = constants.resource(bytecode.resource_data(literal), "pairs", both)
    else:  # It can be read only in print: as hex, as lists of pairs, or as one pair for all.
        (printed,) = re.findall(r"dense<(.*?)> :", op.get_asm(use_local_scope=True))
        if printed.startswith("("):
            parts = (ir.Attribute.parse(f"dense<{x}> : {type_}") for x in printed[1:-1].split(","))
            real, imaginary = (emit.value("arith.constant", [], type_, value=x) for x in parts)
            return real, imaginary
        literal = ir.Attribute.parse(
            f"dense<{printed.replace('(', '[').replace(')', ']')}> : {both}"
        )
    whole = emit.value("arith.constant", [], both, value=literal)
    ranges = [(0, size, 1) for size in type_.shape]
    real, imaginary = (
        slices.emit_slice(whole, [*ranges, (i, 1, 1)], [type_.rank]) for i in range(2)
    )
    return real, imaginary


def _generic(nest: Structured, parts: dict[ir.Value, _Parts], part: int) -> ir.Value:
    """One part of the op's result, or all of a result that is not complex."""
    operands = [
        (x, [y.position if isinstance(y, ir.AffineDimExpr) else y for y in map_.results])
        for operand, map_ in zip(nest.operands, nest.maps, strict=True)
        for x in parts.get(operand, (operand,))
    ]
    output = nest.operands[-1]
    operands.append((parts[output][part] if output in parts else output, operands[-1][1]))

    def compute(*elements: ir.Value) -> ir.Value:
        copy, given, known = nest.op.clone().operation, iter(elements), dict(parts)
        for argument in body(copy).arguments:
            if _is_complex(argument):
                known[argument] = next(given), next(given)
            else:
                argument.replace_all_uses_with(next(given))
        end, block = terminator(body(copy)), ir.InsertionPoint.current.block
        if _is_complex(yielded := end.operands[0]):
            with ir.InsertionPoint(end):
                name = ("complex.re", "complex.im")[part]
                end.operands[0] = emit.value(name, [yielded], _part_type(yielded.type))
        _split(body(copy), known)
        for op in ops(body(copy))[:-1]:
            block.append(op)
        result = end.operands[0]
        copy.erase()
        return result

    return emit_mapped(operands, nest.loop_count, compute)
