"""Decides which of the functions' reads of captured arrays the kernel must check.

One that the call's sizes prove to be inside costs nothing. One that they prove to be outside is an
error before anything runs.
"""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from typing import Any, NamedTuple

from attnc.calls.dispatch import Given
from attnc.calls.guards import hint
from attnc.frontend import operands
from attnc.frontend.spec import Spec
from attnc.frontend.tapes.faults import with_bad_reads_shown
from attnc.frontend.tapes.ranges import Interval, ranges
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.tape import INDICES, LENGTHS, Variant

_HIDE_PAIRS = ("mask", "kv_lens", "cu_seqlens_q")


class Counts(NamedTuple):
    """How many values each of a function's four indices takes, at most."""

    batch: Any
    heads: Any
    queries: Any
    keys: Any


def checked(
    spec: Spec, arrays: Mapping[str, Given], numbers: Mapping[str, Any], counts: Counts | None
) -> Variant:
    """The spec's plan, with the checks that it needs. Without `counts` it is for any sizes."""
    assert spec.variant is not None
    names = [name for name in arrays if operands.entry(name).field is None]
    # The shapes of sinks and slopes are checked against the heads.
    shapes = {i: arrays[x].shape for i, x in enumerate(names) if x not in operands.PER_HEAD}
    if not shapes:
        return spec.variant
    # A check changes the last bits, so a deterministic call's must not depend on the batch.
    if counts is None or spec.deterministic:
        least, given = {i: (0,) * len(shape) for i, shape in shapes.items()}, {}
    else:
        least, given = shapes, {name: Interval(x, x) for name, x in numbers.items()}
        given |= {x: Interval(0, n - 1) for x, n in zip(INDICES, counts, strict=True)}

    def message(unproven: list[int]) -> str | None:
        listed = " or ".join(names[i] for i in unproven)
        text = f"a score_mod or mask_mod reads outside {listed} for a visible key"
        return None if spec.ring else text  # One rank's error would leave the others waiting.

    real = kinds.of_scores(arrays["query"].dtype)
    found = with_bad_reads_shown(spec.variant, real, least, given, message)
    has_all_pairs = not any(operands.entry(x).field in _HIDE_PAIRS for x in arrays)
    if found is not spec.variant and counts is not None and has_all_pairs:
        sizes = {(i, axis): n for i, shape in shapes.items() for axis, n in enumerate(shape)}
        if place := _bad_corner(found, counts, dict(numbers) | sizes):
            listed = ", ".join(f"{names[i]} has the shape {x}" for i, x in shapes.items())
            raise ValueError(f"a score_mod or mask_mod reads outside an array at {place}: {listed}")
    return found


def _bad_corner(plan: Variant, counts: Counts, known: Mapping[Any, Any]) -> str | None:
    """A corner of the scores that is visible and at fault whatever the arrays hold, if any is."""
    assert plan.score is not None
    lengths = dict(zip(LENGTHS, counts[2:], strict=True))
    for corner in itertools.product(*({0, n - 1} if n else () for n in map(hint, counts))):
        at = dict(zip(INDICES, corner, strict=True))
        given = {key: Interval(hint(x), hint(x)) for key, x in {**known, **lengths, **at}.items()}
        is_visible = plan.mask is None or ranges(plan.mask, given)[-1].point
        if is_visible and ranges(plan.score, given)[plan.score[-1].operands[0]].point:
            return ", ".join(f"{name}={index}" for name, index in at.items())
    return None
