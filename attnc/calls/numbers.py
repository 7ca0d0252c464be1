"""Makes run-time numbers of those constants in a call's functions that have been seen to change.

So the first window, softcap or captured number is compiled in, and one more kernel serves the rest.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from attnc.calls import plain_values
from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend import operands
from attnc.frontend.spec import Spec
from attnc.frontend.tapes.plans import planned
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import BOOL, FLOATS
from attnc.frontend.tracing.tape import Number, Step, Tape, Variant

_Place = tuple[int, int]  # Which of a variant's tapes, and which step of that.
# Within these, sums with positions still have 32 bits.
_SMALL = ((0, MAX_EXTENT - 1), (-MAX_EXTENT, -1))


def generalized(spec: Spec, real: str, numbers: Mapping[str, Any]) -> tuple[Spec, dict[str, Any]]:
    """The spec with a plan in place of its traced functions, and the numbers for that.

    `real` is the kind of the scores.
    """
    if not numbers:
        return _generalized(spec, real)
    own = {name: x for name, x in numbers.items() if name in operands.NUMBERS}
    if len(own) < len(numbers):
        spec = _with_values(spec, plain_values.numbers(numbers))
    spec, captured = _generalized(spec, real)
    return spec, own | captured


def _with_values(spec: Spec, numbers: Mapping[str, Any]) -> Spec:
    """Under torch.compile some numbers were not known when the functions were traced."""

    def known(step: Step) -> Step:
        return Step.fitted(numbers[step.source], step.kind) if step.name == "number" else step

    assert spec.variant is not None
    return spec._replace(variant=Variant(*(x and tuple(map(known, x)) for x in spec.variant)))


class _History(NamedTuple):
    """Of the plans that differ only in their constants."""

    first: dict[_Place, Step]
    changed: set[_Place]


@functools.lru_cache(maxsize=1024)
def _history(outline: Variant) -> _History:
    return _History({}, set())


@functools.lru_cache(maxsize=256)
def _generalized(spec: Spec, real: str) -> tuple[Spec, dict[str, Any]]:
    assert spec.variant is not None
    plan = planned(spec.variant, real)
    constants = {(i, j): tape[j] for i, tape in enumerate(plan) if tape for j in _may_vary(tape)}
    history = _history(
        _replaced(plan, {at: x._replace(detail=None) for at, x in constants.items()})
    )
    changed = {at for at, x in constants.items() if history.first.setdefault(at, x) != x}
    history.changed.update(changed)
    steps, numbers = dict[_Place, Step](), dict[str, Any]()
    for at in sorted(history.changed) if changed else ():
        step = constants[at]
        name = operands.captured_number(len(numbers), step.kind in FLOATS)
        steps[at], numbers[name] = Step("number", step.kind, (), _number(name, step)), step.number
    return spec._replace(variant=_replaced(plan, steps)), numbers


def _may_vary(tape: Tape) -> Iterator[int]:
    """The constants, but for those that choose an algorithm: exponents, and divisors that shift."""
    exponents = {x.operands[1] for x in tape if x.name == "power" and x.kind in FLOATS}
    divisors = {x.operands[1] for x in tape if x.name in ("quotient", "remainder")}
    for number, step in enumerate(tape):
        if step.name != "constant" or step.kind == BOOL or number in exponents:
            continue
        if step.kind in FLOATS:
            is_ordinary = math.isfinite(step.number)
        else:
            is_shift = number in divisors and step.number.bit_count() == 1
            is_ordinary = step.number < 2**63 and not is_shift
        if is_ordinary:
            yield number


def _number(name: str, constant: Step) -> Number:
    if constant.kind in FLOATS:
        return Number(name)
    least, most = kinds.LIMITS[constant.kind]
    low, high = next((x for x in _SMALL if x[0] <= constant.number <= x[1]), (least, 2**63 - 1))
    return Number(name, (max(low, least), min(high, most)))


def _replaced(plan: Variant, steps: Mapping[_Place, Step]) -> Variant:
    tapes = enumerate(plan)
    return Variant(*(x and tuple(steps.get((i, j), y) for j, y in enumerate(x)) for i, x in tapes))
