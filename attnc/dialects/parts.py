"""Graph-level ops on partial results of attention. They are not part of the saved format."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects.definition import Op
from attnc.dialects.indexed import FLOATS, PART, TERM, Axes, Indexed, M, Mapped, N
from attnc.ir import types

LEAST_KEYS = 256  # Fewer are not worth a part of their own.


class Merge(Indexed):
    """Combines results over disjoint keys into the result over all of them, and perhaps its lse.

    The operands are pairs of results and lses, with maps over (batch dims..., m, n). If it is
    `split`, there is one pair, as a split `attn.attention` gives it: parts along a first axis, and
    each lse as its (maximum, sum) along a last. If the parts are `shared` among the sequences of
    batch dim 0, one more operand has where each sequence's end. With `terms`, every lse is such a
    (maximum, sum), the merged one too.
    """

    name = "attn.merge"
    own_dims = (M, N)

    @classmethod
    def build(
        cls,
        batch_rank: int,
        inputs: Sequence[tuple[ir.Value, Axes]],
        results: Sequence[tuple[ir.Type, Axes]],
        ends: Sequence[ir.Value] = (),
    ) -> Merge:
        return cls.create(
            [*(value for value, _ in inputs), *ends],
            [type_ for type_, _ in results],
            indexing_maps=cls.maps_of(batch_rank, [axes for _, axes in (*inputs, *results)]),
            split=PART in inputs[0][1],
            shared=bool(ends),
            terms=TERM in results[-1][1],
        )

    @property
    def inputs(self) -> list[Mapped]:
        """Each "part" and its "part's lse", then any "ends"."""
        found, count = [], len(self.operands) - self.has("shared")
        for i, (value, map_) in enumerate(zip(self.operands[:count], self.maps, strict=False)):
            role = "part's lse" if i % 2 else "part"
            axes = [*[PART] * self.has("split"), *self.axes_of(role, map_)]
            axes += [TERM] * (i % 2 and (self.has("split") or self.has("terms")))
            found.append(Mapped(role, value, tuple(axes)))
        return [*found, *(Mapped("ends", x, (0,)) for x in self.operands[count:])]

    @property
    def outputs(self) -> list[Mapped]:
        maps = self.maps[-len(self.op.results) :]
        last = [(), (TERM,) * self.has("terms")]
        named = zip(("result", "lse"), self.op.results, maps, last, strict=False)
        return [Mapped(role, x, (*self.axes_of(role, map_), *end)) for role, x, map_, end in named]

    def verify(self) -> None:
        super().verify()
        count, results = len(self.operands) - self.has("shared"), len(self.op.results)
        self.require(
            count >= 2 and count % 2 == 0 and results in (1, 2),
            "needs pairs of results and lses, and gives 1 or 2 results",
        )
        self.require(
            count == 2 if self.has("split") else not self.has("shared"),
            "needs one pair if it is split, and must be split to be shared",
        )
        self.require(
            len(self.maps) == count + results
            and self.batch_rank >= self.has("shared")
            and {(m.n_dims, m.n_symbols) for m in self.maps} == {(self.maps[0].n_dims, 0)},
            f"needs {count + results} maps over the same (batch dims..., m, n)",
        )
        wide = types.accumulator(self.operands[0].type)
        for mapped in (*self.inputs, *self.outputs):
            if mapped.role == "ends":
                self.verify_elements(mapped, ["i32"])
                self.verify_map(mapped, {0}, set())
                continue
            has_values = mapped.role in ("part", "result")
            self.verify_elements(mapped, FLOATS if has_values else [wide])
            batch = range(self.has("shared") and PART in mapped.axes, self.batch_rank)
            self.verify_map(mapped, {*batch, M, *[N] * has_values}, {PART, TERM})
        self.verify_extents()


class ShareParts(Op):
    """Shares a number of parts among sequences: by their lengths, and at least one each.

    The operands are the lengths, the most that one can be, and the number. It gives where each
    sequence's parts end. Some may be left over. A lone sequence has them all, and its end is
    left unset.
    """

    name = "attn.share_parts"
    operand_count, result_count = 3, 1

    def verify(self) -> None:
        super().verify()
        lengths, *sizes = (x.type for x in self.operands)
        self.require(
            isinstance(lengths, ir.RankedTensorType)
            and lengths.rank == 1
            and lengths.element_type in (types.i32(), types.i64())
            and sizes == [types.index()] * 2
            and self.result.type == types.tensor(types.extents(lengths), types.i32()),
            "needs 1-D integer lengths and two indices, and gives an i32 for each length",
        )
