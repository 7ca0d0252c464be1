"""ONNX's `Attention`, opsets 23 to 25, which torch-mlir imports but does not lower."""

from __future__ import annotations

import functools
import math
from typing import Any

from mlir import ir

from attnc.frontend import unfused
from attnc.frontend.foreign import declared_as
from attnc.frontend.torch_dialect.casts import is_none, name_of, stand_in, to_builtin
from attnc.frontend.unfused import Labelled, Position, Softmax
from attnc.ir import emit, reshapes, slices, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import replace, walk
from attnc.ir.structured import emit_empty, emit_generic

_NAME, _STAND_IN = "onnx.Attention", "import.onnx_attention"
_INPUTS = ("Q", "K", "V", "attn_mask", "past_key", "past_value", "nonpad_kv_seqlen")
_DEFAULTS: dict[str, Any] = {
    "is_causal": 0,
    "q_num_heads": None,
    "kv_num_heads": None,
    "scale": None,
    "softcap": 0.0,
    "qk_matmul_output_mode": 0,
    "left_window_size": -1,
    "right_window_size": -1,
}
# `h` is a key head, and `g` one of the query heads that it serves.
_SCORES = "bhgmk"


def hide_onnx_attention(module: ir.Module) -> None:
    for op in (x for x in walk(module.operation, "torch.operator") if name_of(x) == _NAME):
        given = {name: x for name, x in zip(_INPUTS, op.operands, strict=False) if not is_none(x)}
        options = {name: op.attributes.get(f"torch.onnx.{name}") for name in _DEFAULTS}
        with ir.InsertionPoint(op), op.location:
            tensors = [to_builtin(op, x) for x in given.values()]
            stand_in(op, _STAND_IN, tensors, inputs=" ".join(given), **options)


def import_onnx_attention(module: ir.Module) -> None:
    for op in walk(module.operation, _STAND_IN):
        with ir.InsertionPoint(op), op.location:
            attention = _Attention(op)
            pairs = zip(op.attributes["results"], op.results, strict=True)
            replace(op, [attention.output(number, x.type) for number, x in pairs])


class _Attention:
    def __init__(self, op: ir.Operation) -> None:
        self._op = op
        self._given = dict(zip(op.attributes["inputs"].value.split(), op.operands, strict=True))
        self._options = {
            name: op.attributes[name].value if name in op.attributes else default
            for name, default in _DEFAULTS.items()
        }
        self._check()
        query = self._with_heads("Q", "q_num_heads", "md")
        self._key = self._present(self._with_heads("K", "kv_num_heads", "kd"), "past_key")
        self._value = self._present(self._with_heads("V", "kv_num_heads", "kn"), "past_value")
        heads, self._groups = query.size("h"), self._key.size("h")
        message = "the key heads must divide the query heads"
        if isinstance(rest := emit.rem(heads, emit.maximum(self._groups, 1)), int):
            self._require(rest == 0, f"{message}, got {self._groups} and {heads}")
        else:
            emit.check(emit.compare("eq", rest, 0), f"{emit.MISFIT}: {message}")
        self._query = query.split("h", "g", self._groups)

    def _require(self, condition: bool, message: str) -> None:
        if not condition:
            raise error(self._op, f"'{_NAME}': {message}")

    def _check(self) -> None:
        given, options = self._given, self._options
        ranks = {name: x.type.rank for name, x in given.items()}
        factors = {ranks.get(name) for name in "QKV"}
        self._require(factors in ({3}, {4}), "Q, K and V must all have 3 axes, or all have 4")
        pasts = {ranks.get("past_key"), ranks.get("past_value")}
        self._require(pasts in ({None}, {4}), "past_key and past_value come together, with 4 axes")
        if "nonpad_kv_seqlen" in given:
            self._require(pasts == {None}, "nonpad_kv_seqlen cannot go with past_key")
            self._require(ranks["nonpad_kv_seqlen"] == 1, "nonpad_kv_seqlen must have 1 axis")
        self._require(1 <= ranks.get("attn_mask", 1) <= 4, "attn_mask must have 1 to 4 axes")
        for name in "QKV":
            self._require(types.is_float(given[name].type), f"{name} must hold floats")
        for name in ("left_window_size", "right_window_size"):
            self._require(options[name] >= -1, f"{name} must be -1 or more")
        mode = options["qk_matmul_output_mode"]
        self._require(mode in range(4), f"qk_matmul_output_mode must be 0 to 3, got {mode}")

    def _with_heads(self, name: str, option: str, last: str) -> Labelled:
        tensor, heads = self._given[name], self._options[option]
        if tensor.type.rank == 4:
            return Labelled(tensor, f"bh{last}")
        self._require(heads is not None and heads > 0, f"inputs of 3 axes need {option}")
        width = types.extents(tensor.type)[-1]
        self._require(not (width or 0) % heads, f"{option} must divide the width of {name}")
        return Labelled(tensor, f"b{last[0]}h").split("h", last[1], heads)

    def _present(self, new: Labelled, past: str) -> Labelled:
        if past not in self._given:
            return new
        parts = [self._given[past], _heads_first(new)]
        shapes = [types.extents(x.type) for x in parts]
        sizes = [a or b for a, b in zip(*shapes, strict=True)]
        sizes[2] = (
            None if None in (lengths := [x[2] for x in shapes]) else sum(filter(None, lengths))
        )
        joined = emit.value(
            "tensor.concat", parts, types.tensor(sizes, types.element(parts[0].type)), dim=2
        )
        return Labelled(joined, ["b", "h", "k", new.dims[-1]])

    def output(self, number: int, declared: ir.Type) -> ir.Value:
        """Y, present_key, present_value or qk_matmul_output."""
        if number in (1, 2):
            found = _heads_first((self._key, self._value)[number - 1])
        elif number == 3:
            stage = self._stages[self._options["qk_matmul_output_mode"]]
            found = unfused.converted(stage, declared.element_type).merged("h")
        else:
            dims = "bhgmn" if declared.rank == 4 else "bmhgn"
            out = unfused.matmul(self._stages[-1], self._value, dims)
            found = unfused.converted(out, declared.element_type).merged("h")
            found = found if declared.rank == 4 else reshapes.merge_axes(found, 2)
        return declared_as(self._op, found, declared)

    @functools.cached_property
    def _stages(self) -> list[Labelled]:
        """The scores when scaled, capped, masked and normalised. Their sums are in f32 or f64."""
        dots, cap = unfused.matmul(self._query, self._key, _SCORES), self._options["softcap"]
        scale = self._scale(dots.value.type.element_type)
        scaled = capped = unfused.elementwise(lambda _, x: emit.mul(x, scale), dots)
        if cap > 0:
            capped = unfused.elementwise(
                lambda _, x: emit.mul(emit.apply("math.tanh", emit.div(x, cap)), cap), scaled
            )
        masked = self._without_hidden_keys(capped)
        if "attn_mask" in self._given:
            masked = unfused.elementwise(lambda _, *x: unfused.masked(*x), masked, self._mask())
        return [scaled, capped, masked, Softmax.of(masked, "k").weights]

    def _scale(self, scalar: ir.Type) -> ir.Value:
        if self._options["scale"] is not None:
            return emit.constant(self._options["scale"], scalar)
        if isinstance(head_dim := self._query.size("d"), int):
            return emit.constant(1 / math.sqrt(max(head_dim, 1)), scalar)
        as_float = emit.value("arith.sitofp", [emit.convert(head_dim, types.i64())], scalar)
        return emit.div(1.0, emit.apply("math.sqrt", as_float))

    def _without_hidden_keys(self, scores: Labelled) -> Labelled:
        """Causality and windows count from each query's place among the keys."""
        left, right = (self._options[f"{side}_window_size"] for side in ("left", "right"))
        right = 0 if self._options["is_causal"] else right
        lengths = [Labelled(x, "b") for name, x in self._given.items() if name == _INPUTS[-1]]
        if left < 0 and right < 0 and not lengths:
            return scores
        past = emit.size(self._given["past_key"], 2) if "past_key" in self._given else 0
        past, queries = (emit.convert(x, types.i64()) for x in (past, self._query.size("m")))

        def hide(position: Position, score: ir.Value, *length: ir.Value) -> ir.Value:
            query, key = (emit.convert(position(dim), types.i64()) for dim in "mk")
            query = emit.add(query, emit.sub(length[0], queries) if length else past)
            conditions = [emit.compare("slt", key, x) for x in length]
            conditions += [emit.compare("sle", emit.sub(query, key), left)] * (left >= 0)
            conditions += [emit.compare("sle", emit.sub(key, query), right)] * (right >= 0)
            return unfused.masked(score, functools.reduce(emit.bit_and, conditions))

        return unfused.elementwise(hide, scores, *lengths)

    def _mask(self) -> Labelled:
        """It hides the keys that it is too short for."""
        mask, keys = self._given["attn_mask"], self._key.size("k")
        *outer, length = sizes = emit.sizes(mask)
        if isinstance(length, int) and isinstance(keys, int):
            self._require(length <= keys, f"attn_mask has {length} keys, and there are {keys}")
        if not isinstance(length, int) or length != keys:
            fits = emit.compare("sle", length, keys)
            emit.check(fits, f"{emit.MISFIT}: attn_mask is longer than the keys")
            scalar = mask.type.element_type
            hidden = emit.constant(-math.inf if types.is_float(scalar) else 0, scalar)
            whole = emit_generic([], emit_empty([*outer, keys], scalar), lambda: hidden)
            mask = slices.emit_insert(mask, whole, [(0, n, 1) for n in sizes])
        pairs = zip("bhm"[3 - len(outer) :], types.extents(mask.type), strict=False)
        dims = [*(None if size == 1 else dim for dim, size in pairs), "k"]
        return Labelled(mask, dims).split("h", "g", self._groups)


def _heads_first(tensor: Labelled) -> ir.Value:
    dims = ["b", "h", "k", tensor.dims[-1]]
    if list(tensor.dims) == dims:
        return tensor.value
    empty = emit_empty(list(map(tensor.size, dims)), tensor.value.type.element_type)
    return emit_generic([(tensor.value, list(map(dims.index, tensor.dims)))], empty, lambda x: x)
