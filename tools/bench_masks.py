"""Times masks whose cost should follow the keys that they keep, at one length and at ten times it.

    python tools/bench_masks.py [cuda]

One head has the least work to hide the finding of tiles behind. The last rows are checked against
float64.
"""

from __future__ import annotations

import functools
import math
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

import attnc
from attnc.cli.bench.machines import Card, Host
from attnc.cli.bench.measure import Trial, check_close, measure, softmax

ROUNDS, CHECKED_ROWS = 7, 8


class Case(NamedTuple):
    title: str
    dtype: str


def masks(positions: Any) -> dict[str, Callable[..., Any]]:
    document = positions // 2100
    return {
        "A band of 512": lambda b, h, i, j: abs(i - j) < 256,
        "A window of 1024 and 4 sink tokens": lambda b, h, i, j: (
            (i >= j) & ((i - j < 1024) | (j < 4))
        ),
        "Causal documents of 2100": lambda b, h, i, j: (document[i] == document[j]) & (i >= j),
    }


def checked_call(machine: Host, title: str, length: int, dtype: str) -> Callable[[], Any]:
    positions = machine.torch.arange(length, device=machine.place)
    inputs, mask = (
        [machine.normal((1, 1, length, 128), dtype) for _ in "qkv"],
        masks(positions)[title],
    )
    call = functools.partial(attnc.attention, *inputs, mask_mod=mask)
    visible = mask(0, 0, positions[-CHECKED_ROWS:, None], positions)
    seen = visible.any(0)
    query = machine.to_float64(inputs[0][0, 0, -CHECKED_ROWS:])
    key, value = (machine.to_float64(x[0, 0, seen]) for x in inputs[1:])
    scores = query @ key.T / math.sqrt(128)
    scores[~visible[:, seen].cpu().numpy()] = -math.inf
    found = machine.to_float64(call()[0, 0, -CHECKED_ROWS:])
    check_close(title, Case(title, dtype), found, softmax(scores) @ value)
    return call


def peak_bytes(cuda: Any, call: Callable[[], Any]) -> int:
    cuda.reset_peak_memory_stats()
    before = cuda.memory_allocated()
    call()
    return int(cuda.max_memory_allocated() - before)


def main() -> None:
    machine, longest, dtype = (
        (Card(), 2**20, "bfloat16") if sys.argv[1:] else (Host(), 2**17, "float32")
    )
    print(machine.describe())
    for title in masks(0):
        calls = {str(n): checked_call(machine, title, n, dtype) for n in (longest // 10, longest)}
        steps = {name: machine.in_sequence([call]) for name, call in calls.items()}
        short, long = measure(machine, Trial(steps, 1), ROUNDS).values()
        print(f"{title}: {short * 1e3:.2f} ms, and {long * 1e3:.2f}: {long / short:.1f} x")
        if isinstance(machine, Card):
            short, long = (peak_bytes(machine.torch.cuda, call) / 2**20 for call in calls.values())
            print(f"  {short:.0f} MiB with the result, and {long:.0f}: {long / short:.1f} x")


if __name__ == "__main__":
    main()
