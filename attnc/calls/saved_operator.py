"""Makes graph-level IR of `torch.ops.attnc.attention`, where an export holds that operator.

Its text describes a call, which goes through the checks that any call does.
"""

from __future__ import annotations

from mlir import ir

from attnc.calls.description import from_text
from attnc.calls.dispatch import Given
from attnc.calls.specialize import for_any_length
from attnc.calls.variants import recipe, trace
from attnc.frontend import operands, round_trip
from attnc.frontend.attention import emit_attention
from attnc.frontend.torch_dialect import CALL
from attnc.frontend.torch_dialect.casts import constant, name_of, stand_in, to_builtin
from attnc.ir import emit, functions, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, enclosing, ops, producer, symbol_name, users, walk
from attnc.runtime.view import DTYPES, contiguous_strides

_NAMES = ("torch.attnc.attention", "torch.attnc.attention_with_host_tensors")
_ANY_SIZE = 2  # What the checks see of a dynamic one. The compiled code checks the real sizes.


def import_saved_operators(module: ir.Module) -> None:
    """Each becomes a call of a function that torch-mlir never sees, and `import-torch` inlines."""
    for op in (x for x in walk(module.operation, "torch.operator") if name_of(x) in _NAMES):
        listed = (
            producer(op.operands[0], "torch.prim.ListConstruct") if len(op.operands) == 2 else None
        )
        unpacking = [x for result in op.results for x in users(result)]
        if listed is None or [x.name for x in unpacking] != ["torch.prim.ListUnpack"]:
            raise error(op, f"'{name_of(op)}' must take a list and a text, and be unpacked once")
        before = set(ops(module.body))
        with module.context, ir.InsertionPoint(unpacking[0]), op.location:
            tensors = [to_builtin(op, x) for x in listed.operands]
            try:
                function = _function(
                    op, constant(op, op.operands[1], "its call"), [x.type for x in tensors]
                )
            except (TypeError, ValueError, KeyError) as failure:
                raise error(op, f"'{name_of(op)}' cannot be imported: {failure}") from None
            stand_in(
                unpacking[0], CALL, tensors, callee=ir.FlatSymbolRefAttr.get(symbol_name(function))
            )
            op.erase()
            for new in (x for x in ops(module.body) if x not in before):
                new.attributes[round_trip.KEPT] = ir.UnitAttr.get()


def _function(op: ir.Operation, text: str, inputs: list[ir.Type]) -> ir.Operation:
    call = from_text(text)
    function = functions.define("attention", inputs, before=enclosing(op, "func.func"))
    arrays, numbers = call.operands(list(body(function).arguments))
    spec = call.spec._replace(return_lse=True)
    spec = spec._replace(variant=spec.variant or trace(recipe(spec.causal), None)[0])
    constants = dict(call.constants)
    spec = for_any_length(spec, {name: _given(x.type) for name, x in arrays.items()}, constants)
    with ir.InsertionPoint(body(function)):
        for name in numbers.keys() - constants.keys():  # These are tensors of no dims.
            scalar = ir.Type.parse(operands.entry(name).elements[0])
            numbers[name] = emit.convert(emit.load(numbers[name]), scalar)
        emit.operation("func.return", emit_attention(spec, numbers | arrays))
    functions.update_type(function)
    return function


def _given(type_: ir.Type) -> Given:
    shape = tuple(_ANY_SIZE if size is None else size for size in types.extents(type_))
    return Given(shape, DTYPES[str(type_.element_type)], contiguous_strides(shape), (0,))
