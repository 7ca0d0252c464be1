"""Has an imported program check, as it runs, what PyTorch's export assumed of its inputs' sizes.

PyTorch states those conditions as Python expressions. They are translated, and never evaluated.
"""

from __future__ import annotations

import ast
import functools
import logging
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch
from torch_mlir import ir

from attnc.ir.emit import MISFIT

_ON_INTEGERS: dict[Any, str] = {
    **{ast.Add: "aten.add.int", ast.Sub: "aten.sub.int", ast.Mult: "aten.mul.int"},
    **{ast.FloorDiv: "aten.floordiv.int", ast.Mod: "aten.remainder.int"},
    **{"min": "prim.min.int", "max": "prim.max.int", "Min": "prim.min.int", "Max": "prim.max.int"},
}
_TESTS: dict[Any, str] = {
    **{ast.Eq: "aten.eq.int", ast.NotEq: "aten.ne.int", ast.Lt: "aten.lt.int"},
    **{ast.LtE: "aten.le.int", ast.Gt: "aten.gt.int", ast.GtE: "aten.ge.int"},
    **{ast.And: "aten.__and__.bool", ast.Or: "aten.__or__.bool"},
}
_ABOUT_LAYOUT = (".stride()", ".storage_offset()", ".dim()", ".ndimension()")


class _Untranslatable(Exception):
    pass


def conditions_on(values: Mapping[str, Any], ranges: Mapping[Any, Any]) -> Iterator[str]:
    """What the inputs' symbolic sizes and integers imply. `values` has each by its name.

    As in PyTorch, a size of 0 or 1 passes where the least is the 2 that every export assumes.
    """
    sizes = {name: x.node.expr for name, x in values.items() if isinstance(x, torch.SymInt)}
    for name, value in values.items():
        shape = enumerate(value.shape if isinstance(value, torch.Tensor) else ())
        sizes |= {
            f"{name}.size()[{i}]": n.node.expr for i, n in shape if isinstance(n, torch.SymInt)
        }
    defined: dict[Any, Any] = {}
    for place, size in sorted(sizes.items(), key=lambda item: not item[1].is_Symbol):
        unknown = size.free_symbols - defined.keys()
        if len(unknown) == 1 and size.is_polynomial() and (step := size.coeff(*unknown)).is_Integer:
            (symbol,) = unknown
            start = size - step * symbol
            if not start.is_Integer:
                continue
            defined[symbol] = type(symbol)(
                place if size == symbol else f"(({place} - {start}) // {step})"
            )
            if step != 1:
                yield f"({place} - {start}) % {step} == 0"
        elif not unknown:
            yield f"{place} == {size.xreplace(defined)}"
    for symbol, place in defined.items():
        if (bounds := ranges.get(symbol)) is not None:
            if math.isfinite(bounds.lower) and bounds.lower > 2:
                yield f"{place} >= {bounds.lower}"
            if math.isfinite(bounds.upper):
                yield f"{place} <= {bounds.upper}"


def add_checks(function: Any, conditions: Sequence[str], names: Sequence[str]) -> None:
    """`names` are those by which the conditions know the function's first arguments."""
    block = function.regions[0].blocks[0]
    arguments = dict(zip(names, block.arguments, strict=False))
    with function.context, function.location, ir.InsertionPoint.at_block_begin(block):
        for condition in dict.fromkeys(conditions):
            if condition.endswith((" != 0", " != 1")) and "%" not in condition:
                continue  # It only says that a size is not one that broadcasts.
            try:
                holds = _translate(ast.parse(condition, mode="eval").body, arguments)
                if str(holds.type) != "!torch.bool":
                    raise _Untranslatable
            except (_Untranslatable, SyntaxError, RecursionError, ValueError):
                if not any(word in condition for word in _ABOUT_LAYOUT):
                    message = "remark: the export assumes %s, which attnc does not check"
                    logging.getLogger("attnc").warning(message, condition)
                continue
            message = ir.StringAttr.get(f"{MISFIT}: the export needs {condition}")
            ir.Operation.create("torch.runtime.assert", [], [holds], {"message": message})


def _translate(node: ast.expr, arguments: Mapping[str, Any]) -> Any:
    def applied(kind: Any, *operands: ast.expr) -> Any:
        name, type_ = (
            _ON_INTEGERS.get(kind) or _TESTS.get(kind),
            "bool" if kind in _TESTS else "int",
        )
        values = [_translate(x, arguments) for x in operands]
        wanted = "!torch.bool" if kind in (ast.And, ast.Or) else "!torch.int"
        if name is None or len(values) < 2 or any(str(x.type) != wanted for x in values):
            raise _Untranslatable
        return functools.reduce(lambda *pair: _value(name, type_, *pair), values)

    if (text := ast.unparse(node)) in arguments:
        return arguments[text]
    match node:
        case ast.Constant(value=int(number)) if abs(number) < 2**63:
            return _integer(number)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return applied(ast.Sub, ast.Constant(0), operand)
        case ast.Subscript(value=tensor, slice=ast.Constant(value=int(axis))):
            if (name := ast.unparse(tensor).removesuffix(".size()")) in arguments:
                return _value("aten.size.int", "int", arguments[name], _integer(axis))
        case (
            ast.BinOp(left=left, op=op, right=right)
            | ast.Compare(left=left, ops=[op], comparators=[right])
        ):
            return applied(type(op), left, right)
        case ast.Compare(left=left, ops=ops, comparators=others):
            links = zip([left, *others], ops, others, strict=False)
            return applied(ast.And, *(ast.Compare(a, [op], [b]) for a, op, b in links))
        case ast.BoolOp(op=both, values=values):
            return applied(type(both), *values)
        case ast.Call(func=ast.Name(id=name), args=args):
            return applied(name, *args)
    raise _Untranslatable


def _integer(number: int) -> Any:
    literal = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), number)
    return _value("constant.int", "int", value=literal)


def _value(name: str, kind: str, *operands: Any, **attributes: Any) -> Any:
    type_ = ir.Type.parse(f"!torch.{kind}")
    return ir.Operation.create(f"torch.{name}", [type_], list(operands), attributes).results[0]
