"""Graph-level ops on partial results of attention. They are not part of the saved format."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects.attn import AttentionLike, OfLongerSequence
from attnc.dialects.definition import INDEX, TENSOR, Flag, Operand, Operands, Results
from attnc.dialects.indexed import (
    FLOATS,
    TERM,
    Axes,
    Indexed,
    IndexedOperand,
    IndexedResult,
    M,
    Mapped,
    N,
)
from attnc.ir import types


class SplitAttention(AttentionLike):
    """`attn.attention`, computed in parts of the keys that keep so many `workers` busy (split-KV).

    How many parts each sequence gets is decided when it runs, from the lengths.
    """

    name = "attn.split_attention"
    takes_quantized = True
    workers = Operand(INDEX)
    out = IndexedResult(TENSOR)
    lse = IndexedResult(TENSOR, when=lambda op: len(op.op.results) > 1)

    @property
    def is_split(self) -> bool:
        return True

    def verify(self) -> None:
        super().verify()
        self.require(not self.seed, "cannot have dropout")


class PartialAttention(OfLongerSequence):
    """Attention over some of the keys, in the form that `attn.merge` combines with the rest.

    `out` may be in the type of the sums. `lse` is kept as its terms, (row_max, row_sum), along a
    last axis: beside a huge maximum, as a finfo.min mask makes, the sum would round away.

    With `earlier_out` and `earlier_lse`, it gives those merged with its own.
    """

    name = "attn.partial_attention"
    earlier_out = IndexedOperand(TENSOR, when="earlier")
    earlier_lse = IndexedOperand(TENSOR, when="earlier")
    out = IndexedResult(TENSOR)
    lse = IndexedResult(TENSOR)

    @property
    def has_lse_terms(self) -> bool:
        return True

    def _allowed_elements(self, role: str) -> Sequence[object]:
        wide = [types.accumulator(self.query.type)] * role.endswith("out")
        return list(dict.fromkeys([*super()._allowed_elements(role), *wide]))

    def verify(self) -> None:
        super().verify()
        self.require(
            not (self.earlier_out and self.offsets), "cannot be packed with earlier results"
        )


class Merge(Indexed):
    """Combines results over disjoint keys into the result over all of them, and perhaps its lse.

    The operands are pairs of results and lses, with maps over (batch dims..., m, n). With `terms`,
    every lse is a (row_max, row_sum) along a last axis, the merged one too.
    """

    name = "attn.merge"
    own_dims = (M, N)
    pairs = Operands(TENSOR)
    merged = Results(TENSOR)
    terms = Flag()

    @classmethod
    def of_parts(
        cls,
        batch_rank: int,
        inputs: Sequence[tuple[ir.Value, Axes]],
        results: Sequence[tuple[ir.Type, Axes]],
    ) -> Merge:
        return cls.of(
            pairs=[value for value, _ in inputs],
            merged=[type_ for type_, _ in results],
            indexing_maps=cls.maps_of(batch_rank, [axes for _, axes in (*inputs, *results)]),
            terms=TERM in results[-1][1],
        )

    @property
    def inputs(self) -> list[Mapped]:
        """Each "part" and its "part's lse"."""
        found = []
        for i, (value, map_) in enumerate(zip(self.pairs, self.maps, strict=False)):
            role = "part's lse" if i % 2 else "part"
            axes = [*self.axes_of(role, map_), *[TERM] * (i % 2 and self.terms)]
            found.append(Mapped(role, value, tuple(axes)))
        return found

    @property
    def outputs(self) -> list[Mapped]:
        maps = self.maps[-len(self.op.results) :]
        last = [(), (TERM,) * self.terms]
        named = zip(("out", "lse"), self.op.results, maps, last, strict=False)
        return [Mapped(role, x, (*self.axes_of(role, map_), *end)) for role, x, map_, end in named]

    def verify(self) -> None:
        super().verify()
        count, results = len(self.pairs), len(self.merged)
        self.require(
            count >= 2 and count % 2 == 0 and results in (1, 2),
            "needs pairs of results and lses, and gives 1 or 2 results",
        )
        self.require(
            len(self.maps) == count + results
            and self.batch_rank >= 0
            and {(m.n_dims, m.n_symbols) for m in self.maps} == {(self.maps[0].n_dims, 0)},
            f"needs {count + results} maps over the same (batch dims..., m, n)",
        )
        wide = types.accumulator(self.pairs[0].type)
        for mapped in (*self.inputs, *self.outputs):
            has_values = mapped.role in ("part", "out")
            self.verify_elements(mapped, FLOATS if has_values else [wide])
            self.verify_map(mapped, {*range(self.batch_rank), M, *[N] * has_values}, {TERM})
        self.verify_extents()
