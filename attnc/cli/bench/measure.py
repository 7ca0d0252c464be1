"""Checks the contenders' results, then times them in turns."""

from __future__ import annotations

import math
import statistics
from typing import Any

import numpy as np

from attnc.cli.bench import variants
from attnc.cli.bench.cases import Case
from attnc.cli.bench.machines import UNMASKED, Contender, Host

TOLERANCE = {"bfloat16": 1e-2, "float16": 2e-3, "float32": 1e-5}  # Of the relative error's norm.
_CHECKED_ROWS = 64
_SAMPLE_SECONDS = 0.01


def _check(machine: Host, case: Case, inputs: list[Any], contenders: dict[str, Contender]) -> None:
    """Against float64, on rows spread over the first head and the last."""
    rows = np.unique(np.linspace(0, case.length - 1, _CHECKED_ROWS).astype(int))
    outputs = {name: contender() for name, contender in contenders.items() if name != UNMASKED}
    for head in ((0, 0), (case.batch - 1, case.heads - 1)):
        query, key, value = (machine.to_float64(x[head]) for x in inputs[:3])
        scores = query[rows] @ key.T / math.sqrt(case.head_dim)
        if case.variant:
            mods = variants.functions(case.variant, case.heads, case.length)
            at = (*head, rows[:, None], np.arange(case.length))
            scores = mods["score_mod"](scores, *at) if mods["score_mod"] else scores
            scores[~mods["mask_mod"](*at)] = -np.inf
        if case.bias:
            scores += machine.to_float64(inputs[3][0, 0][rows])
        if case.causal:
            scores[np.arange(case.length) > rows[:, None]] = -np.inf
        weights = np.exp(scores - scores.max(-1, keepdims=True))
        expected = weights / weights.sum(-1, keepdims=True) @ value
        for name, output in outputs.items():
            found = machine.to_float64(output[head])[rows]
            error = np.linalg.norm(found - expected) / np.linalg.norm(expected)
            if not error <= TOLERANCE[case.dtype]:
                raise ValueError(f"{name} is wrong on {case}: its relative error is {error:.1e}")


def measure(
    machine: Host, case: Case, inputs: list[Any], contenders: dict[str, Contender], rounds: int
) -> dict[str, float]:
    """The median seconds of one call. Taking turns spreads the clock's drift over all alike."""
    _check(machine, case, inputs, contenders)
    fastest = min(machine.seconds(contender, 1) for contender in contenders.values())
    calls = math.ceil(_SAMPLE_SECONDS / fastest)
    names = list(contenders)
    samples: dict[str, list[float]] = {name: [] for name in names}
    for turn in range(rounds):
        for name in names[:: -1 if turn % 2 else 1]:
            samples[name].append(machine.seconds(contenders[name], calls))
    return {name: statistics.median(times) for name, times in samples.items()}
