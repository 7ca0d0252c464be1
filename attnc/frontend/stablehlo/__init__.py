"""Imports StableHLO, which upstream MLIR holds as unregistered ops, by its own lowering."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import attn
from attnc.frontend import round_trip, torch_mlir
from attnc.frontend.foreign import declared_as
from attnc.frontend.stablehlo.indexing import gather, scatter
from attnc.frontend.stablehlo.loops import unroll_loops
from attnc.frontend.stablehlo.matmul import matmul
from attnc.frontend.stablehlo.sizes import import_dynamic_ops
from attnc.ir import emit, functions, types
from attnc.ir.constants import literal_of
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import ops, replace, symbol_name, users, walk

_DIALECTS = ("stablehlo.", "chlo.", "sdy.")
_TO_LINALG = "stablehlo-legalize-to-linalg,stablehlo-convert-to-signless,canonicalize,cse"
# Each gives back its operands, and only tells XLA something about them.
_HINTS = ("stablehlo.optimization_barrier", "sdy.sharding_constraint", "@Sharding")
_RULES = {
    "stablehlo.dot_general": matmul,
    "stablehlo.dynamic_gather": gather,
    "stablehlo.scatter": scatter,
}
_LONGEST_LIST = 64
_MATH = {"chlo.erf": "math.erf", "@mhlo.erf": "math.erf"}


def import_stablehlo(module: ir.Module) -> None:
    if not _own_ops(module):
        return
    _verify(module)
    for op in _own_ops(module):
        with ir.InsertionPoint(op), op.location:
            _rewrite(op)
    _inline(module)
    unroll_loops(module)
    for op in reversed(walk(module.operation, *_RULES)):
        if op.name != "stablehlo.dot_general" or all(types.is_float(x.type) for x in op.operands):
            with ir.InsertionPoint(op), op.location:
                replace(op, [declared_as(op, _RULES[op.name](op), op.results[0].type)])
    import_dynamic_ops(module)
    for op in reversed(_own_ops(module)):
        if len(op.results) and not any(map(users, op.results)) and _kind(op) == op.name:
            op.erase()
    for op in walk(module.operation, "stablehlo.custom_call"):
        raise error(op, f"the custom call {_kind(op)} is not supported")
    unsigned = {
        symbol_name(op): _unsigned_results(op) for op in walk(module.operation, "func.func")
    }
    round_trip.lower(module, _TO_LINALG)
    for op in _own_ops(module):
        raise error(op, f"'{op.name}' is not supported: StableHLO cannot lower it to linalg")
    for function in walk(module.operation, "func.func"):
        if (numbers := unsigned.get(symbol_name(function))) is not None:
            function.attributes[attn.UNSIGNED_RESULTS] = emit.attribute(numbers)


def _verify(module: ir.Module) -> None:
    """By StableHLO's own rules, which generic syntax has not been through."""
    torch_mlir.parse(
        module.operation.get_asm(
            print_generic_op_form=True,
            enable_debug_info=True,
            large_elements_limit=_LONGEST_LIST,
            large_resource_limit=0,
        )
    )


def _own_ops(module: ir.Module) -> list[ir.Operation]:
    return [op for op in walk(module.operation) if op.name.startswith(_DIALECTS)]


def _kind(op: ir.Operation) -> str:
    """What a custom call or a composite op stands for, or else the op's name."""
    if op.name == "stablehlo.custom_call":
        return f"@{op.attributes['call_target_name'].value}"
    return op.attributes["name"].value if op.name == "stablehlo.composite" else op.name


def _rewrite(op: ir.Operation) -> None:
    kind, operands, results = _kind(op), list(op.operands), [x.type for x in op.results]
    if kind in _HINTS:
        replace(op, operands)
    elif kind in _MATH:
        replace(op, [emit.apply(_MATH[kind], *operands)])
    elif op.name == "stablehlo.composite":
        callee = op.attributes["decomposition"].value
        replace(op, list(emit.call(callee, operands, results).results))
    elif kind == "stablehlo.constant" and round_trip.is_weight(literal := literal_of(op, "value")):
        cast = "builtin.unrealized_conversion_cast"  # To any unsigned type that it has.
        weight = round_trip.weight_constant(literal)
        replace(op, [weight if [weight.type] == results else emit.value(cast, [weight], *results)])
    elif kind == "sdy.mesh":
        op.erase()


def _inline(module: ir.Module) -> None:
    """JAX puts even a `where` in a function of its own, and attention is found only within one."""
    defined = [op for op in ops(module.body) if op.name == "func.func"]
    private = [op for op in defined if str(op.attributes.get("sym_visibility")) == '"private"']
    for function in (op for op in defined if op not in private):
        functions.inline_calls(function)
        if "sym_visibility" in function.attributes:
            del function.attributes["sym_visibility"]
    for function in private:
        function.erase()


def _unsigned_results(function: ir.Operation) -> list[int] | None:
    """None for a function that has no unsigned tensor, and so needs no mark."""
    signature = function.attributes["function_type"].value
    if "ui" not in str(signature):
        return None
    return [i for i, x in enumerate(signature.results) if "ui" in str(x)]
