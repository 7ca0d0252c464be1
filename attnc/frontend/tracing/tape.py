"""A traced function: a list of scalar steps that needs no MLIR context, and can key a cache."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

BOOL, INT, LONG, FLOAT = KINDS = ("i1", "i32", "i64", "float")  # In the order of promotion.


class Step(NamedTuple):
    """`name` is an MLIR op's, or one of these:

    - "input": `detail` is "score", "b", "h", "q_idx", "kv_idx", "q_len" or "kv_len".
    - "constant": `detail` is the number, as `float.hex` text for a float.
    - "convert": to `kind`.
    - "size": `detail` is (captured array, axis).
    - "load": from captured array number `detail`, at the operands.
    """

    name: str
    kind: str
    operands: tuple[int, ...] = ()
    detail: Any = None


Tape = tuple[Step, ...]  # The last step is the result.


class Variant(NamedTuple):
    """The functions of one attention op. They share one numbering of the captured arrays."""

    score: Tape | None = None
    mask: Tape | None = None
    sink: Tape | None = None


class Recorder:
    """Collects steps, each only once. `capture` numbers an array and gives its rank and kind."""

    def __init__(self, capture: Callable[[Any], tuple[int, int, str] | float]) -> None:
        self.capture = capture
        self._numbers: dict[Step, int] = {}
        self._inputs = 0

    def record(self, step: Step) -> int:
        self._inputs += step.name == "input"
        return self._numbers.setdefault(step, len(self._numbers))

    def is_input(self, number: int) -> bool:
        """Inputs are recorded first."""
        return number < self._inputs

    def tape(self, result: int) -> Tape:
        """Only the steps that `result` needs."""
        steps, needed = list(self._numbers), {result}
        for number in range(result, -1, -1):
            if number in needed:
                needed.update(steps[number].operands)
        renumbered = {old: new for new, old in enumerate(sorted(needed))}
        return tuple(
            Step(name, kind, tuple([renumbered[i] for i in operands]), detail)
            for name, kind, operands, detail in (steps[number] for number in renumbered)
        )
