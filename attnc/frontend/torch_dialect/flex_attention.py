"""FlexAttention's higher-order op, whose score and mask functions work on tensors of no dims."""

from __future__ import annotations

import math

from mlir import ir

from attnc.frontend import unfused
from attnc.frontend.foreign import declared_as
from attnc.frontend.torch_dialect.casts import constant, stand_in, to_builtin
from attnc.frontend.unfused import Labelled, Position, Softmax
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import (
    Mapping,
    body,
    clone,
    inline,
    ops,
    replace,
    run_upstream,
    symbols,
    terminator,
    walk,
)

_NAME, _STAND_IN = "torch.hop_flex_attention", "import.flex_attention"
_ARGUMENTS = {"score_mod_fn": 5, "mask_mod_fn": 4}


def hide_flex_attention(module: ir.Module) -> None:
    """torch-mlir lowers the functions as any others, once they are public."""
    for op in walk(module.operation, _NAME):
        names = {role: op.attributes[role].value for role in _ARGUMENTS if role in op.attributes}
        for role, name in names.items():
            if (function := symbols(module.operation).get(name)) is None:
                raise error(op, f"the module has no function @{name}")
            if len(body(function).arguments) != _ARGUMENTS[role]:
                raise error(
                    op,
                    f"@{name} reads captured tensors, which torch-mlir leaves out of '{_NAME}': "
                    "give attnc the ExportedProgram",
                )
            function.attributes["sym_visibility"] = emit.attribute("public")
        scale = constant(op, op.operands[3], "scale")
        with ir.InsertionPoint(op), op.location:
            tensors = [to_builtin(op, x) for x in list(op.operands)[:3]]
            given = None if scale is None else ir.FloatAttr.get_f64(scale)
            stand_in(op, _STAND_IN, tensors, scale=given, **names)


def import_flex_attention(module: ir.Module) -> None:
    known, used = symbols(module.operation), set[ir.Operation]()
    for op in walk(module.operation, _STAND_IN):
        functions = {x: known[op.attributes[x].value] for x in _ARGUMENTS if x in op.attributes}
        used.update(functions.values())
        with ir.InsertionPoint(op), op.location:
            _import(op, functions)
    for function in used:
        function.erase()


def _import(op: ir.Operation, functions: dict[str, ir.Operation]) -> None:
    batch = types.extents(op.operands[0].type)[0]
    key, value = (
        Labelled(x, [None if types.extents(x.type)[0] == 1 != batch else "b", "h", "k", last])
        for x, last in zip(list(op.operands)[1:], "dn", strict=True)
    )
    query = Labelled(op.operands[0], "bhmd").split("h", "g", key.size("h"))
    members, head_dim = query.size("g"), query.size("d")
    if "scale" not in op.attributes and not isinstance(head_dim, int):
        raise error(op, f"'{_NAME}' needs a scale, or a static head dim")
    scale = op.attributes["scale"].value if "scale" in op.attributes else head_dim**-0.5

    def score(position: Position, dot: ir.Value) -> ir.Value:
        head = emit.add(emit.mul(position("h"), members), position("g"))
        indices, x = [position("b"), head, position("m"), position("k")], emit.mul(dot, scale)
        if "score_mod_fn" in functions:
            x = emit.convert(_apply(functions["score_mod_fn"], [x, *indices]), dot.type)
        if "mask_mod_fn" in functions:
            x = unfused.masked(x, _apply(functions["mask_mod_fn"], indices))
        return x

    def log2_sum(_: Position, top: ir.Value, total: ir.Value) -> ir.Value:
        lse = emit.div(emit.add(top, emit.apply("math.log", total)), math.log(2))
        return emit.select(emit.compare("oeq", top, -math.inf), top, lse)

    softmax = Softmax.of(unfused.elementwise(score, unfused.matmul(query, key, "bhgmk")), "k")
    outputs = (  # The op gives the lse and the maximum in base 2.
        lambda: unfused.matmul(softmax.weights, value, "bhgmn"),
        lambda: unfused.elementwise(log2_sum, softmax.row_max, softmax.row_sum),
        lambda: unfused.elementwise(lambda _, x: emit.div(x, math.log(2)), softmax.row_max),
    )
    results = []
    for number, old in zip(op.attributes["results"], op.results, strict=True):
        new = unfused.converted(outputs[number](), old.type.element_type).merged("h")
        results.append(declared_as(op, new, old.type))
    replace(op, results)


def _apply(function: ir.Operation, scalars: list[ir.Value]) -> ir.Value:
    """Copy the function to the insertion point, with a scalar in place of each of its tensors."""
    run_upstream(function, "linalg-generalize-named-ops")
    pairs = zip(body(function).arguments, scalars, strict=True)
    mapping: Mapping = {x: emit.convert(given, x.type.element_type) for x, given in pairs}
    for op in ops(body(function))[:-1]:
        tensors = [x.type for x in op.results if isinstance(x.type, ir.RankedTensorType)]
        if any(math.prod(x.shape) != 1 for x in tensors):
            raise error(op, "a score or mask function may compute only with single numbers")
        if op.name == "linalg.generic":
            results = inline(body(op), [mapping[x] for x in op.operands], mapping)
            mapping.update(zip(op.results, results, strict=True))
        elif op.name == "tensor.empty":
            mapping[op.results[0]] = emit.constant(0, tensors[0].element_type)
        elif op.name == "arith.constant" and tensors:
            literal = op.attributes["value"].get_splat_value()
            mapping[op.results[0]] = emit.value(op.name, [], literal.type, value=literal)
        elif op.name.startswith("tensor.") and op.name != "tensor.dim":
            mapping[op.results[0]] = mapping[op.operands[0]]
        else:
            clone(op, mapping)
    return mapping[terminator(body(function)).operands[0]]
