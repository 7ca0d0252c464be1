"""Times what a user waits for beside the kernels: a first call, and the host's part of a call.

    python tools/bench_waiting.py --target cuda

A first call is timed in a new process, from after the imports and the inputs until the result is
ready: once with empty caches, and once with attnc's as that left it. The driver's own cache is off.
A repeated call is timed in turns with PyTorch's, after both are checked against float64. On the GPU
the clock stops without waiting for the kernels, which are shorter than their launches.
"""

from __future__ import annotations

import argparse
import functools
import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

import torch

import attnc
from attnc.cli.bench.machines import Card, Host
from attnc.cli.bench.measure import TOLERANCE

DTYPES = {"cpu": "float32", "cuda": "bfloat16"}
FIRST_CALLS = ("forward", "decode", "backward")
# Batch, heads, queries, keys and head dim.
SHAPES = {
    "cpu": [(1, 2, 8, 8, 16), (1, 1, 16, 16, 64), (1, 4, 32, 32, 64), (1, 8, 1, 128, 64)],
    "cuda": [(1, 1, 16, 16, 64), (1, 8, 128, 128, 64), (1, 8, 1, 512, 64)],
}
GROWING = {"cpu": [(1, 8, 64), (8, 64, 64)], "cuda": [(8, 300, 64)]}  # From this many keys.
CALLS = 200  # In a sample. A GPU's queue holds this many without making the host wait.
sdpa = torch.nn.functional.scaled_dot_product_attention


def inputs(target: str, batch: int, heads: int, queries: int, keys: int, dim: int) -> list[Any]:
    shapes = [(batch, heads, length, dim) for length in (queries, keys, keys)]
    return [torch.randn(x, dtype=getattr(torch, DTYPES[target]), device=target) for x in shapes]


def wait(target: str) -> None:
    if target == "cuda":
        torch.cuda.synchronize()


def check(target: str, found: Any, expected: Any) -> None:
    error = (torch.as_tensor(found).double() - expected).norm() / expected.norm()
    if not error <= TOLERANCE[DTYPES[target]]:
        raise SystemExit(f"a result is wrong: its relative error is {error:.1e}")


def time_first_calls(target: str) -> None:
    """Each after the ones before it, so only the first pays for what attnc sets up once."""
    query, key, value = inputs(target, 1, 2, 128, 128, 64)
    step, leaf = query[:, :, :1], query.clone().requires_grad_()
    exact = [x.double() for x in (query.clone().requires_grad_(), key, value)]
    expected = [sdpa(*exact, is_causal=True), sdpa(step.double(), *exact[1:])]
    expected += torch.autograd.grad(expected[0], exact[0], exact[2])
    calls = (
        lambda: attnc.attention(query, key, value, causal=True),
        lambda: attnc.attention(step, key, value),
        lambda: torch.autograd.grad(attnc.attention(leaf, key, value, causal=True), leaf, value)[0],
    )
    for call, right in zip(calls, expected, strict=True):
        wait(target)
        began = time.perf_counter()
        found = call()
        wait(target)
        print(time.perf_counter() - began)
        check(target, found, right)


def first_calls(target: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = {"ATTNC_CACHE_DIR": folder, "ATTNC_CACHE_MB": "", "CUDA_CACHE_DISABLE": "1"}
        command = [sys.executable, __file__, "--target", target, "--child"]
        cold, warm = (
            subprocess.check_output(command, env=os.environ | settings).split() for _ in range(2)
        )
    print("| First call | Empty caches, s | Warm cache, s |\n|---|---|---|")
    for name, *seconds in zip(FIRST_CALLS, cold, warm, strict=True):
        print(f"| {name} | {' | '.join(f'{float(x):.2f}' for x in seconds)} |", flush=True)


def in_turns(target: str, calls: list[Callable[[], Any]], rounds: int) -> list[float]:
    """The median microseconds of each."""
    samples: list[list[float]] = [[] for _ in calls]
    for turn in range(rounds):
        for call, times in list(zip(calls, samples, strict=True))[:: -1 if turn % 2 else 1]:
            if target == "cpu":
                time.sleep(0.03)  # Lets the last one's threads stop spinning.
            call()
            wait(target)
            began = time.perf_counter()
            for _ in range(CALLS):
                call()
            times.append((time.perf_counter() - began) / CALLS * 1e6)
    return list(map(statistics.median, samples))


def repeated_calls(target: str, rounds: int) -> None:
    print("| Batch x heads x queries x keys x dim | Inputs | attnc, us | PyTorch, us | Ratio |")
    print("|---" * 5 + "|")
    for shape in SHAPES[target]:
        tensors = inputs(target, *shape)
        leaves = [x.clone().requires_grad_() for x in tensors]
        kinds = {"tensors": (tensors, tensors), "requiring grad": (leaves, leaves)}
        if target == "cpu":
            kinds["NumPy"] = ([x.numpy() for x in tensors], tensors)
        for kind, (ours, theirs) in kinds.items():
            calls = [functools.partial(attnc.attention, *ours), functools.partial(sdpa, *theirs)]
            for call in calls * 2:
                check(target, call(), sdpa(*(x.double() for x in tensors)))
            own, peer = in_turns(target, calls, rounds)
            cells = ["x".join(map(str, shape)), kind, f"{own:.1f}", f"{peer:.1f}"]
            print(f"| {' | '.join(cells)} | {peer / own:.2f} |", flush=True)


def growing_calls(target: str, rounds: int) -> None:
    """One query, and a key cache that is one longer at each call."""
    print("| Heads x keys x dim | Inputs | attnc, us | PyTorch, us | Ratio |")
    print("|---" * 5 + "|")
    for heads, least, dim in GROWING[target]:
        query, key, value = inputs(target, 1, heads, 1, least + CALLS, dim)
        views = [(query, key[:, :, :n], value[:, :, :n]) for n in range(least, least + CALLS)]
        copies = [tuple(x.contiguous() for x in step) for step in views]
        for kind, steps in (("views of a cache", views), ("new tensors", copies)):
            for step in steps:
                check(target, attnc.attention(*step), sdpa(*(x.double() for x in step)))
            loops = (itertools.starmap(f, itertools.cycle(steps)) for f in (attnc.attention, sdpa))
            own, peer = in_turns(target, [loop.__next__ for loop in loops], rounds)
            cells = [f"{heads}x{least}..{least + CALLS}x{dim}", kind, f"{own:.1f}", f"{peer:.1f}"]
            print(f"| {' | '.join(cells)} | {peer / own:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--target", choices=DTYPES, default="cpu")
    parser.add_argument("--only", choices=["first", "repeated", "growing"])
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child:
        return time_first_calls(options.target)
    print((Host() if options.target == "cpu" else Card()).describe(), DTYPES[options.target])
    if options.only in (None, "first"):
        first_calls(options.target)
    if options.only in (None, "repeated"):
        repeated_calls(options.target, options.rounds)
    if options.only in (None, "growing"):
        growing_calls(options.target, options.rounds)
    return None


if __name__ == "__main__":
    main()
