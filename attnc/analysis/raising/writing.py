"""Replaces attention that has been found by one `attn.attention` on views of its sources."""

from __future__ import annotations

import math

from mlir import ir

from attnc.analysis.raising.found import Found
from attnc.analysis.raising.functions import Functions
from attnc.analysis.raising.scores import Scores
from attnc.analysis.symbolic import factors, terms
from attnc.analysis.symbolic.tensors import Axes, Tensors, cast, insert_unit_axis, is_viewable
from attnc.analysis.symbolic.terms import Position, Term
from attnc.dialects import attn
from attnc.dialects.indexed import K1, K2, M, N
from attnc.ir import emit
from attnc.ir.structured import emit_empty, emit_generic

_Operand = tuple[ir.Value, list[int | None]]


def write_attention(found: Found) -> None:
    last = found.root.owner.operation
    with ir.InsertionPoint(last), last.location:
        result = _Writer(found).result()
    found.elements.sizes.alias(result, found.root)
    found.root.replace_all_uses_with(result)


def _last_unit_axis(dims: list[int | None]) -> int:
    return max(axis for axis, dim in enumerate(dims) if dim is None)


class _Writer:
    def __init__(self, found: Found) -> None:
        self.found, self.tensors, parts = found, Tensors(found.elements), found.parts
        self.tiled = {M: parts.m, N: parts.n, K1: parts.k1, K2: parts.k2}
        self.dims: dict[Position | None, int | None] = {x: dim for dim, x in self.tiled.items()}
        self.dims |= {x: dim for dim, x in enumerate(found.batch)}
        self.dims[None] = None

    def result(self) -> ir.Value:
        found, parts, tensors = self.found, self.found.parts, self.tensors
        tensors.check_slices()
        scores, roles = Scores.of(parts), ((M, K1), (K2, K1), (K2, N))
        query, key, value = (
            factors.best(sources, found.scalar, [self.tiled[dim] for dim in dims])
            for sources, dims in zip(found.sources, roles, strict=True)
        )
        # Some operand must give the size of each batch dim.
        others = [key.element, value.element, *filter(None, [scores.mask])]
        orphans = set(found.batch).difference(*(x.positions for x in others))
        inputs = [
            self._factor(source.element, dims, orphans if source is query else set())
            for source, dims in zip((query, key, value), roles, strict=True)
        ]
        scale = factors.times(factors.times(query.scale, key.scale), scores.scale)
        scale = terms.convert(scale or terms.constant(1, parts.scalar), parts.scalar)
        inputs.append((tensors.scalar(scale), []))
        if scores.mask is not None:
            mask, axes = tensors.view_or_copy(
                scores.mask, found.score_positions, [parts.m, parts.k2]
            )
            inputs.append((mask, [self.dims[x] for x in axes]))

        pairs = (("score", scores.function), ("mask", scores.visible))
        formulas = {role: formula for role, formula in pairs if formula is not None}
        functions = Functions(found, tensors, list(formulas.values()))
        names = {f"{role}_fn": functions.emit(role, x) for role, x in formulas.items()}

        groups, dims = self._result_axes()
        axes = [x for own in groups for x in own]
        results = [(tensors.type_of(axes, found.scalar), dims)]
        rows = [i for i, dim in enumerate(dims) if dim not in (N, None)]
        if scores.may_be_empty and not parts.zero_if_empty:
            lse = tensors.type_of([axes[i] for i in rows], parts.scalar)
            results.append((lse, [dims[i] for i in rows]))
        fields = dict(zip(("query", "key", "value", "scale", "mask"), inputs, strict=False))
        outputs = dict(zip(("out", "lse"), results, strict=False))
        op = attn.Attention.build(
            len(found.batch), **fields, **outputs, **names, captures=functions.captures
        )
        result = self._finish(list(op.op.results), axes, rows)
        return cast(tensors.merge(result, groups if found.axes else []), found.root.type)

    def _factor(self, term: Term, dims: tuple[int, int], needed: set[Position]) -> _Operand:
        """Query, key or value, with an axis for each of `dims` and of the `needed` positions.

        A dim of extent 1 has no position, so it takes an axis of size 1, or gets a new one.
        """
        own = [self.tiled[dim] for dim in dims]
        needed = needed | set(filter(None, own))
        if is_viewable(term, own) and needed <= term.positions:
            tensor, axes = self.tensors.view(term)
        else:
            axes = [x for x in (*self.found.batch, *own) if x in needed | term.positions]
            tensor = self.tensors.compute(term, axes)
        mapped = [self.dims[x] for x in axes]
        for dim in dims:
            if self.tiled[dim] is not None:
                continue
            if dim == dims[0] and None in mapped:
                mapped[_last_unit_axis(mapped)] = dim
                continue
            at = len(mapped) if dim == dims[1] else max(len(mapped) - 1, 0)
            tensor = insert_unit_axis(tensor, at)
            mapped.insert(at, dim)
        return tensor, mapped

    def _result_axes(self) -> tuple[list[Axes], list[int | None]]:
        """The op's axes for each of the root's, and their dims."""
        groups: list[Axes] = [[*own] or [None] for own in self.found.axes] or [[]]
        dims = [self.dims[x] for own in groups for x in own]
        for dim in (N, M):
            if self.tiled[dim] is None and None in dims:
                dims[_last_unit_axis(dims)] = dim
            elif self.tiled[dim] is None:
                group, at = (groups[-1], len(dims)) if dim == N else (groups[0], 0)
                group.insert(at, None)
                dims.insert(at, dim)
        return groups, dims

    def _finish(self, results: list[ir.Value], axes: Axes, rows: list[int]) -> ir.Value:
        """Round, if the op did not. A plain softmax gives NaN for a row with only hidden keys."""
        scalar, k2 = self.found.root.type.element_type, self.found.parts.k2
        if len(results) == 1 and self.found.scalar == scalar:
            return results[0]

        def element(x: ir.Value, lse: ir.Value | None = None) -> ir.Value:
            if lse is not None:
                is_empty = emit.compare("oeq", lse, -math.inf)
                if k2 is not None and not k2.extent.constant:  # A sum over no keys is 0.
                    keys = emit.constant(self.tensors.sizes.emit(k2.extent))
                    is_empty = emit.bit_and(is_empty, emit.compare("sgt", keys, 0))
                x = emit.select(is_empty, math.nan, x)
            return emit.convert(x, scalar)

        sizes = [1 if x is None else self.tensors.sizes.emit(x.extent) for x in axes]
        inputs = list(zip(results, (range(len(axes)), rows), strict=False))
        return emit_generic(inputs, emit_empty(sizes, scalar), element)
