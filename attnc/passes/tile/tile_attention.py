from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import attn, grad, parts
from attnc.dialects.definition import Op
from attnc.ir.rewrite import body, ops, replace, terminator, walk
from attnc.kernels import buffers
from attnc.kernels.attention import tile_sizes
from attnc.kernels.attention.forward import emit_attention_kernel
from attnc.kernels.attention.merge import emit_merge_kernel
from attnc.kernels.attention.problem import Problem, extents_of
from attnc.kernels.attention.split import emit_split_kernels
from attnc.kernels.attention.unmerging import emit_unmerging_kernel
from attnc.kernels.backward import gradient_sizes
from attnc.kernels.backward.gradient_kernels import emit_gradient_kernels
from attnc.kernels.tangents import emit_tangent_kernels
from attnc.passes.base import Pass

_TILED = (
    attn.Attention,
    parts.PartialAttention,
    parts.SplitAttention,
    grad.AttentionGrad,
    grad.AttentionTangent,
    parts.Merge,
)


@dataclass(frozen=True)
class TileAttention(Pass):
    """Turn attn.attention into a call of a kernel that holds the online-softmax loop nest.

        scf.forall (batch dims..., tiles of m) {
          %q = tile.load
          scf.for %k2 = first visible key to last, carrying (maximum, sum, accumulator) {
            %scores = vector.contract %q, tile.load(key)
            ... mask, new maximum, weights, new sum ...
            %acc = vector.contract %weights, tile.load(value), rescaled accumulator
          }
          tile.store accumulator / sum
        }

    Its derivatives, its split form and `attn.merge` become kernels too.

    Sizes left at 0 and `lazy-rescale=auto` come from the target's table. Of the backward
    kernels, they set those of the one that sums the `gradient` of query, key or value. An op
    may bring its own, as `tile_options = "m=64 k2=96"`, with a ";" between those of two kernels.
    """

    flag = "tile-attention"
    target: str = "cpu"
    m: int = 0
    k2: int = 0
    k1: int = 0
    n: int = 0
    lazy_rescale: str = "auto"
    gradient: str = "key"

    def __post_init__(self) -> None:
        targets.by_name(self.target)
        if self.lazy_rescale not in ("auto", "true", "false"):
            raise ValueError(f"lazy-rescale must be auto, true or false, got '{self.lazy_rescale}'")

    def run(self, module: ir.Module) -> None:
        functions = attn.functions_in(module)
        given: dict[ir.Value, ir.Value] = {}  # The buffer of a result that has one already.
        for branch in walk(module.operation, "scf.if"):
            with branch.location:
                given |= _share_results(branch)
        for op in walk(module.operation, *(kind.name for kind in _TILED)):
            with ir.InsertionPoint(op), op.location:
                replace(
                    op, list(map(buffers.to_tensor, self._tile(Op.registry[op.name](op), given)))
                )
        for function in functions:
            function.erase()

    def _tile(self, op: Op, given: dict[ir.Value, ir.Value]) -> list[ir.Value]:
        """Returns the buffers of its results."""
        if isinstance(op, grad.AttentionGrad):
            return self._tile_gradient(op)
        assert isinstance(op, parts.Merge | attn.AttentionLike)
        extents = buffers.checked_extents(op) if isinstance(op, parts.Merge) else extents_of(op)
        results = [given.get(x.value) or buffers.allocate(x, extents) for x in op.outputs]
        operands = buffers.operands_of(op, results)
        target = targets.by_name(self.target)
        if isinstance(op, parts.Merge):
            emit_merge_kernel(op, operands, extents)
            return results
        sizes = tile_sizes.choose(op, target)
        for options in self._options_for(op):
            sizes = options._overridden(sizes)
        sizes = dataclasses.replace(
            sizes,
            guesses_max=tile_sizes.can_guess_max(op, target, sizes),
            merges_lists=tile_sizes.can_merge_lists(op, sizes),
        )
        if isinstance(op, grad.AttentionTangent):
            of_terms = gradient_sizes.choose(op, target, [])
            assert of_terms is not None
            sizes = of_terms if op.key_indices else sizes  # Then the terms lie tile by tile.
            emit_tangent_kernels(Problem.of(op, of_terms, extents, operands), sizes)
            return results
        problem = Problem.of(op, sizes, extents, operands)
        if isinstance(op, parts.SplitAttention):
            emit_split_kernels(problem, op.workers, target)
        else:
            emit_attention_kernel(problem)
        if problem.merged:
            emit_unmerging_kernel(problem)
        return results

    def _tile_gradient(self, op: grad.AttentionGrad) -> list[ir.Value]:
        def sizes_for(roles: Sequence[str]) -> tile_sizes.TileSizes | None:
            sizes = gradient_sizes.choose(op, targets.by_name(self.target), roles)
            owned = roles[:2][-1:]  # A kernel of several gradients goes by the key's.
            for options in self._options_for(op):
                if sizes and owned == [options.gradient] and not op.key_indices:
                    sizes = options._overridden(sizes)
            return sizes

        extents, sizes = extents_of(op), sizes_for([])
        assert sizes is not None
        pairs = zip(op.differentiated, op.op.results, strict=True)
        results = [buffers.allocate_like(x, result.type.element_type) for x, result in pairs]
        problem = Problem.of(op, sizes, extents, buffers.operands_of(op, results))
        emit_gradient_kernels(problem, sizes_for)
        return results

    def _options_for(self, op: attn.AttentionLike) -> list[TileAttention]:
        """The pass's own come last, and so prevail."""
        own = op.tile_options.split(";") if op.tile_options else []
        return [*map(self.from_text, own), self]

    def _overridden(self, sizes: tile_sizes.TileSizes) -> tile_sizes.TileSizes:
        chosen = {name: size for name in ("m", "k2", "k1", "n") if (size := getattr(self, name))}
        if self.lazy_rescale != "auto":
            chosen["lazy_rescale"] = self.lazy_rescale == "true"
        return dataclasses.replace(sizes, **chosen)


def _share_results(branch: ir.Operation) -> dict[ir.Value, ir.Value]:
    """If it chooses between two ways to compute one op, both write the same buffers."""
    if not len(branch.results):
        return {}
    arms = [list(terminator(body(branch, arm)).operands) for arm in (0, 1)]
    general = attn.Attention.producing(arms[0][0])
    if general is None or general.few_queries is None or len(ops(body(branch))) != 2:
        return {}
    with ir.InsertionPoint(branch):
        extents = extents_of(general)
        results = [buffers.allocate(x, extents) for x in general.outputs]
    with ir.InsertionPoint.after(branch):
        for old, buffer in zip(branch.results, results, strict=True):
            old.replace_all_uses_with(buffers.to_tensor(buffer))
    return {value: buffer for arm in arms for value, buffer in zip(arm, results, strict=True)}
