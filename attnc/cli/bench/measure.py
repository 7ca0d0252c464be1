"""Checks the contenders' results, and times them in turns."""

from __future__ import annotations

import math
import statistics
from typing import Any, NamedTuple, Protocol

import numpy as np

from attnc.cli.bench.machines import Contender, Host

TOLERANCE = {"bfloat16": 1e-2, "float16": 2e-3, "float32": 1e-5}  # Of the relative error's norm.
_SAMPLE_SECONDS = 0.01


class WrongResult(ValueError):
    """A contender's result is too far from float64's."""


class Trial(NamedTuple):
    """Contenders whose results have been checked. Each does its case's work `calls` times."""

    contenders: dict[str, Contender]
    calls: int = 1


class Measurable(Protocol):
    @property
    def dtype(self) -> str: ...

    def trial(self, machine: Host) -> Trial: ...


def softmax(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True)


def check_close(name: str, case: Any, found: np.ndarray, expected: np.ndarray) -> None:
    error = np.linalg.norm(found - expected) / (np.linalg.norm(expected) or 1)
    if not error <= TOLERANCE[case.dtype]:
        raise WrongResult(f"{name} is wrong on {case}: its relative error is {error:.1e}")


def measure(machine: Host, trial: Trial, rounds: int) -> dict[str, float]:
    """The median seconds of one call. Taking turns spreads the clock's drift over all alike."""
    contenders = trial.contenders
    fastest = min(machine.seconds(contender, 1) for contender in contenders.values())
    repeats = math.ceil(_SAMPLE_SECONDS / fastest)
    names = list(contenders)
    samples: dict[str, list[float]] = {name: [] for name in names}
    for turn in range(rounds):
        for name in names[:: -1 if turn % 2 else 1]:
            samples[name].append(machine.seconds(contenders[name], repeats))
    return {name: statistics.median(times) / trial.calls for name, times in samples.items()}
