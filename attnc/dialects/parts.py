"""Graph-level ops on partial results of attention. They are not part of the saved format."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects.attn import INTEGER_LIST, OfLongerSequence
from attnc.dialects.definition import INDEX, TENSOR, Flag, Op, Operand, Operands, Result, Results
from attnc.dialects.indexed import (
    FLOATS,
    PART,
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

LEAST_KEYS = 256  # Fewer are not worth a part of their own.


class PartialAttention(OfLongerSequence):
    """Attention over some of the keys, in the form that `attn.merge` combines with the rest.

    `out` may be in the type of the sums. `lse` is kept as its terms, (row_max, row_sum), along a
    last axis: beside a huge maximum, as a finfo.min mask makes, the sum would round away.

    With `earlier_out` and `earlier_lse`, it gives those merged with its own. With `parts`, it
    splits the keys into that many, and gives a result for each along a first axis. `part_ends` then
    shares the parts among the sequences of batch dim 0, which the results lack.
    """

    name = "attn.partial_attention"
    earlier_out = IndexedOperand(TENSOR, when="earlier")
    earlier_lse = IndexedOperand(TENSOR, when="earlier")
    parts = Operand(INDEX, when="split")
    part_ends = Operand(INTEGER_LIST, when="shared")
    out = IndexedResult(TENSOR)
    lse = IndexedResult(TENSOR)

    @property
    def has_lse_terms(self) -> bool:
        return True

    @property
    def is_split(self) -> bool:
        return self.has("split")

    def with_unmapped(self, role: str, axes: Axes) -> Axes:
        axes = super().with_unmapped(role, axes)
        return [PART, *axes] if self.is_split and role in ("out", "lse") else axes

    def _allowed_elements(self, role: str) -> Sequence[object]:
        wide = [types.accumulator(self.query.type)] * role.endswith("out")
        return list(dict.fromkeys([*super()._allowed_elements(role), *wide]))

    def verify(self) -> None:
        super().verify()
        if self.is_split:
            is_plain = not (self.seed or self.offsets or self.earlier_out)
            self.require(is_plain, "cannot be split with dropout, offsets or earlier results")
        can_share = self.is_split and self.kv_lens
        self.require(can_share or not self.part_ends, "needs parts and key_lengths to share them")
        self.require(
            not (self.earlier_out and self.offsets), "cannot be packed with earlier results"
        )


class Merge(Indexed):
    """Combines results over disjoint keys into the result over all of them, and perhaps its lse.

    The operands are pairs of results and lses, with maps over (batch dims..., m, n). If it is
    `split`, there is one pair, as a split `attn.partial_attention` gives it: parts along a first
    axis, and each lse as its (row_max, row_sum) along a last. If the parts are `shared` among the
    sequences of batch dim 0, `part_ends` has where each sequence's end. With `terms`, every lse is
    such a (row_max, row_sum), the merged one too.
    """

    name = "attn.merge"
    own_dims = (M, N)
    part_ends = Operand(INTEGER_LIST, when="shared")
    pairs = Operands(TENSOR)
    merged = Results(TENSOR)
    split = Flag()
    terms = Flag()

    @classmethod
    def of_parts(
        cls,
        batch_rank: int,
        inputs: Sequence[tuple[ir.Value, Axes]],
        results: Sequence[tuple[ir.Type, Axes]],
        part_ends: ir.Value | None = None,
    ) -> Merge:
        return cls.of(
            part_ends=part_ends,
            pairs=[value for value, _ in inputs],
            merged=[type_ for type_, _ in results],
            indexing_maps=cls.maps_of(batch_rank, [axes for _, axes in (*inputs, *results)]),
            split=PART in inputs[0][1],
            terms=TERM in results[-1][1],
        )

    @property
    def inputs(self) -> list[Mapped]:
        """Each "part" and its "part's lse", then any "ends"."""
        found = []
        for i, (value, map_) in enumerate(zip(self.pairs, self.maps, strict=False)):
            role = "part's lse" if i % 2 else "part"
            axes = [*[PART] * self.split, *self.axes_of(role, map_)]
            axes += [TERM] * (i % 2 and (self.split or self.terms))
            found.append(Mapped(role, value, tuple(axes)))
        return [*found, Mapped("ends", self.part_ends, (0,))] if self.part_ends else found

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
            count == 2 if self.split else not self.has("shared"),
            "needs one pair if it is split, and must be split to be shared",
        )
        self.require(
            len(self.maps) == count + results
            and self.batch_rank >= self.has("shared")
            and {(m.n_dims, m.n_symbols) for m in self.maps} == {(self.maps[0].n_dims, 0)},
            f"needs {count + results} maps over the same (batch dims..., m, n)",
        )
        wide = types.accumulator(self.pairs[0].type)
        for mapped in (*self.inputs, *self.outputs):
            if mapped.role == "ends":
                self.verify_elements(mapped, ["i32"])
                self.verify_map(mapped, {0}, set())
                continue
            has_values = mapped.role in ("part", "out")
            self.verify_elements(mapped, FLOATS if has_values else [wide])
            batch = range(self.has("shared") and PART in mapped.axes, self.batch_rank)
            self.verify_map(mapped, {*batch, M, *[N] * has_values}, {PART, TERM})
        self.verify_extents()


class ShareParts(Op):
    """Shares a number of parts among sequences: by their lengths, and at least one each.

    `longest` is the most that a length can be. It gives where each sequence's parts end. Some may
    be left over. A lone sequence has them all, and its end is left unset.
    """

    name = "attn.share_parts"
    lengths = Operand(INTEGER_LIST)
    longest = Operand(INDEX)
    parts = Operand(INDEX)
    ends = Result(TENSOR)

    def verify(self) -> None:
        super().verify()
        wanted = types.tensor(types.extents(self.lengths.type), types.i32())
        self.require(self.ends.type == wanted, "must give an i32 for each length")
