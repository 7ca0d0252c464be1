"""A traced function: a list of scalar steps that needs no MLIR context, and can key a cache.

A step means what the operation does in NumPy on numbers of its kind: integers wrap round, and
floats are rounded. It says nothing of the types that compiled code will use. Which steps there are
does not depend on the values of the constants among them.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import FLOATS

INDICES = ("b", "h", "q_idx", "kv_idx")
LENGTHS = ("q_len", "kv_len")
RELATIONS = ("eq", "ne", "lt", "le", "gt", "ge")
ROUNDINGS = ("floor", "ceil", "trunc", "roundeven")
FUNCTIONS = (
    *("exp", "expm1", "log", "log2", "log10", "log1p"),
    *("sqrt", "tanh", "erf", "sin", "cos", "tan"),
)
# As a comparison's detail: it chooses between pieces of a function that meet where it changes.
AT_CORNER = "corner"
# As the detail of a minimum or maximum: at a tie the gradient is not halved, but goes to the first.
TIE_TO_FIRST = "first"


class Number(NamedTuple):
    """A run-time number, by its name among the call's operands. An integer may have `limits`."""

    name: str
    limits: tuple[int, int] | None = None


class Step(NamedTuple):
    """One operation on earlier steps. Its operands have its own kind, except where said here.

    - "input": `detail` is "score", or one of `INDICES` and `LENGTHS`.
    - "constant": `detail` is the number, as `float.hex` text for a float.
    - "number": one that is given at run time. `detail` is a `Number`.
    - "size": of a captured array. `detail` is the array's number and the axis.
    - "load": from captured array number `detail`, at the operands, which are integers. A negative
      one counts from the end.
    - "convert": from any kind. "select": by a bool. `RELATIONS`: of two numbers of one kind.
    - "add", "sub", "mul", "neg", "abs", "minimum", "maximum" and "power".
    - Of integers: "quotient" and "remainder", which round down; "shl" and "shr"; and, of bools too,
      "and", "or" and "xor".
    - Of floats: "div", C's "fmod", "detach", which stops gradients, `ROUNDINGS` and `FUNCTIONS`.

    No arithmetic is done in a float of 16 bits: it is converted to float32 and back.
    """

    name: str
    kind: str
    operands: tuple[int, ...] = ()
    detail: Any = None

    @classmethod
    def constant(cls, number: float, kind: str) -> Step:
        return cls("constant", kind, (), float(number).hex() if kind in FLOATS else int(number))

    @classmethod
    def fitted(cls, number: Any, kind: str) -> Step:
        """The constant that a Python number becomes beside values of this kind."""
        if kind not in FLOATS and not kinds.holds(kind, number, number):
            raise OverflowError(f"the integer {number} does not fit in {kind}")
        return cls.constant(kinds.rounded(number, kind) if kind in FLOATS else number, kind)

    @property
    def source(self) -> Any:
        """What an input, a number, a size or a load goes by among the things that are given."""
        return self.detail[0] if self.name == "number" else self.detail

    @property
    def number(self) -> Any:
        """That of a constant."""
        return float.fromhex(self.detail) if self.kind in FLOATS else self.detail


Tape = tuple[Step, ...]  # The last step is the result.


class _Tapes(NamedTuple):
    score: Tape | None = None
    mask: Tape | None = None
    sink: Tape | None = None


class Variant(_Tapes):
    """The functions of one attention op. They share one numbering of the captured arrays."""

    _hash: int | None = None

    def __hash__(self) -> int:
        """Each call looks it up several times, and its tapes can be long."""
        if self._hash is None:
            self._hash = super().__hash__()
        return self._hash

    def arrays_read(self) -> list[int]:
        """The numbers of the captured arrays that a result depends on."""
        return sorted({x.detail for tape in self for x in tape or () if x.name == "load"})

    def renumbered(self, numbers: Mapping[int, int]) -> Variant:
        """With new numbers for the captured arrays."""

        def moved(step: Step) -> Step:
            return step._replace(detail=numbers[step.detail]) if step.name == "load" else step

        return Variant(*(tape and tuple(map(moved, tape)) for tape in self))


class Recorder:
    """Collects steps. One that is there already is used again, unless it is a constant."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._numbers: dict[Step, int] = {}

    def record(self, step: Step) -> int:
        count = len(self.steps)
        number = count if step.name == "constant" else self._numbers.setdefault(step, count)
        if number == count:
            self.steps.append(step)
        return number

    def tape(self, result: int) -> Tape:
        """Only the steps that `result` needs."""
        steps, needed = self.steps, {result}
        for number in range(result, -1, -1):
            if number in needed:
                needed.update(steps[number].operands)
        renumbered = {old: new for new, old in enumerate(sorted(needed))}
        return tuple(
            Step(name, kind, tuple([renumbered[i] for i in operands]), detail)
            for name, kind, operands, detail in (steps[number] for number in renumbered)
        )
