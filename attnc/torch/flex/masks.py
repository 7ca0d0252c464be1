"""Writes the mask function that a BlockMask stands for, from its `mask_mod` and its blocks' kinds.

That is `full | (partial & mask_mod)`, which hides from the compiler the comparisons that give
loop bounds. So those that the blocks agree with are put in front of it, and if they say all that
the blocks do, as for a causal mask or a window, the function is `mask_mod` alone.
"""

from __future__ import annotations

import functools
import math
from typing import Any, NamedTuple

import numpy as np

from attnc.calls.block_kinds import BAD, FULL, HIDDEN, PARTIAL
from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend.tracing.kinds import BOOL, INT64, SCORE
from attnc.frontend.tracing.tape import Recorder, Step, Tape

# The factors of q_idx and kv_idx, and a constant. As an inequality, it says that the sum is >= 0.
_Linear = tuple[int, ...]
_INPUTS = {"q_idx": (1, 0, 0), "kv_idx": (0, 1, 0)}
# Each comparison of a and b as (sign, gap), for sign * (a - b) >= gap.
_ORDERINGS = {"ge": (1, 0), "gt": (1, 1), "le": (-1, 0), "lt": (-1, 1)}


class Grid(NamedTuple):
    """How a call's scores are cut into blocks."""

    block_size: tuple[int, int]
    lengths: tuple[int, int]

    @functools.lru_cache(maxsize=64)  # noqa: B019
    def extremes(self, form: _Linear) -> tuple[Any, Any]:
        """The least and the most that it is in each block, as [rows, columns]."""
        ends = []
        for factor, size, length in zip(form, self.block_size, self.lengths, strict=False):
            first = np.arange(0, length, size)
            ends.append(
                np.sort(factor * np.stack([first, np.minimum(first + size, length) - 1]), 0)
            )
        least, most = ends[0][:, :, None] + ends[1][:, None, :] + form[2]
        return least, most


def agreeing_bounds(mask: Tape, grid: Grid, kinds: Any) -> tuple[int, ...] | None:
    """The steps of `mask` that are linear conditions, and that no full block overrules.

    None if `mask` alone means what the blocks do. `kinds` is a NumPy array.
    """
    may_be_full, may_be_hidden = ((kinds == x).any((0, 1)) for x in (FULL, HIDDEN))
    conditions, agreeing = _conjuncts(mask, len(mask) - 1), []
    for number in conditions:
        if (form := _inequality(mask, mask[number])) is not None:
            least, most = grid.extremes(form)
            if not (may_be_full & (least < 0)).any():
                agreeing.append(number)
                may_be_hidden &= most >= 0
    return None if agreeing == conditions and not may_be_hidden.any() else tuple(agreeing)


class Table(NamedTuple):
    """The blocks' kinds, as the call's functions read them."""

    capture: int  # Its number among the captured arrays.
    block_size: tuple[int, int]
    is_shared: tuple[bool, bool]  # Whether one serves the whole batch, and whether all the heads.

    def mask(self, mask_mod: Tape, bounds: tuple[int, ...]) -> Tape:
        """The whole mask function."""
        tape, copies = _Tape(), list[int]()
        for old in mask_mod:
            copies.append(
                tape.record(old._replace(operands=tuple(copies[i] for i in old.operands)))
            )
        kind = self._read(tape, self._block(tape, 1))
        full, partial = (
            tape.step("eq", BOOL, kind, tape.constant(x, "int8")) for x in (FULL, PARTIAL)
        )
        visible = tape.step("or", BOOL, full, tape.step("and", BOOL, partial, copies[-1]))
        for number in bounds:
            visible = tape.step("and", BOOL, copies[number], visible)
        return tape.tape(visible)

    def sink(self) -> Tape:
        """One that is NaN for a row whose lists are bad, and otherwise counts for nothing."""
        tape = _Tape()
        is_bad = tape.step(
            "eq", BOOL, self._read(tape, tape.constant(-1)), tape.constant(BAD, "int8")
        )
        choices = (tape.constant(x, "float32") for x in (math.nan, -math.inf))
        return tape.tape(
            tape.step("convert", SCORE, tape.step("select", "float32", is_bad, *choices))
        )

    def _block(self, tape: _Tape, axis: int) -> int:
        position = tape.step("input", INT64, detail=list(_INPUTS)[axis])
        return tape.step("quotient", INT64, position, tape.constant(self.block_size[axis]))

    def _read(self, tape: _Tape, column: int) -> int:
        place = [
            tape.constant(0) if shared else tape.step("input", INT64, detail=name)
            for name, shared in zip("bh", self.is_shared, strict=True)
        ]
        return tape.step("load", "int8", *place, self._block(tape, 0), column, detail=self.capture)


class _Tape(Recorder):
    def step(self, name: str, kind: str, *operands: int, detail: Any = None) -> int:
        return self.record(Step(name, kind, operands, detail))

    def constant(self, number: float, kind: str = INT64) -> int:
        return self.record(Step.constant(number, kind))


def _conjuncts(mask: Tape, number: int) -> list[int]:
    if mask[number].name != "and":
        return [number]
    return [x for part in mask[number].operands for x in _conjuncts(mask, part)]


def _inequality(mask: Tape, condition: Step) -> _Linear | None:
    source = mask[condition.operands[0]] if condition.name == "convert" else condition
    if source.name == "constant":  # `and_masks` starts from one.
        return 0, 0, bool(source.number) - 1
    if condition.name not in _ORDERINGS:
        return None
    (a, b), (sign, gap) = (_linear(mask, x) for x in condition.operands), _ORDERINGS[condition.name]
    if a is None or b is None:
        return None
    return tuple(sign * (x - y) - z for x, y, z in zip(a, b, (0, 0, gap), strict=True))


def _linear(mask: Tape, number: int) -> _Linear | None:
    """None too for one so large that it might wrap round."""
    step = mask[number]
    form: _Linear | None = None
    if step.kind != INT64 or step.name not in ("input", "constant", "add", "sub", "mul"):
        return None
    if not step.operands:
        form = _INPUTS.get(step.detail) if step.name == "input" else (0, 0, step.number)
    elif (a := _linear(mask, step.operands[0])) and (b := _linear(mask, step.operands[1])):
        if step.name != "mul":
            sign = 1 if step.name == "add" else -1
            form = tuple(x + sign * y for x, y in zip(a, b, strict=True))
        elif not any(a[:2]) or not any(b[:2]):
            form = (*(x * b[2] + y * a[2] for x, y in zip(a[:2], b, strict=False)), a[2] * b[2])
    return form if form and max(map(abs, form)) <= MAX_EXTENT else None
