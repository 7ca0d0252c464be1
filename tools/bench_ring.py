"""Time causal ring attention in zigzag order beside one call on the whole sequence.

    python tools/bench_ring.py                  # Two processes on gloo, each on one core.
    python tools/bench_ring.py --target cuda    # Eight simulated ranks, one after another.

Inputs are random. Both results are checked against float64, and the contenders then take turns.
"""

import argparse
import functools
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

import attnc
from attnc.cli.bench.machines import Card, Host
from attnc.cli.bench.measure import TOLERANCE
from attnc.torch.group.simulation import simulate
from attnc.torch.group.transport import Transport

ORDER, CHECKED_ROWS = "zigzag", 64
DEFAULTS = {"cpu": ("1x8x16384x64", 2), "cuda": ("1x16x131072x128", 8)}


def inputs(shape: str, dtype: torch.dtype, device: str) -> list[Tensor]:
    torch.manual_seed(0)
    return [torch.randn([*map(int, shape.split("x"))], dtype=dtype, device=device) for _ in "qkv"]


def check(name: str, out: Tensor, whole: list[Tensor]) -> None:
    """On rows from all along the last head."""
    q, k, v = (x[-1, -1].detach().double() for x in whole)
    rows = torch.linspace(len(q) // CHECKED_ROWS, len(q) - 1, CHECKED_ROWS, device=q.device).long()
    is_later = torch.arange(len(k), device=q.device) > rows[:, None]
    scores = (q[rows] @ k.T * q.shape[-1] ** -0.5).masked_fill(is_later, -torch.inf)
    expected = scores.softmax(-1) @ v
    error = (out[-1, -1, rows] - expected).norm() / expected.norm()
    if not error <= TOLERANCE[str(out.dtype).removeprefix("torch.")]:
        raise ValueError(f"{name} is wrong: its relative error is {error:.1e}")


def medians(timers: list[Callable[[], float]], rounds: int) -> list[float]:
    samples: list[list[float]] = [[] for _ in timers]
    for turn in range(rounds):
        for own, timer in list(zip(samples, timers, strict=True))[:: -1 if turn % 2 else 1]:
            own.append(timer())
    return list(map(statistics.median, samples))


def operations(query: Tensor) -> float:
    return 2 * query.numel() * (query.shape[2] + 1)


def on_one_core(rank: int, options: argparse.Namespace, store: str) -> None:
    os.sched_setaffinity(0, {sorted(os.sched_getaffinity(0))[rank]})
    torch.set_num_threads(1)
    dist.init_process_group("gloo", f"file://{store}", rank=rank, world_size=options.ranks)
    whole = inputs(options.shape, torch.float32, "cpu")
    shards = [attnc.ring_shard(x, 2, order=ORDER) for x in whole]

    def alone() -> Tensor | None:
        return None if rank else attnc.attention(*whole, causal=True)

    def ring() -> Tensor:
        return attnc.ring_attention(*shards, causal=True, order=ORDER)

    def seconds(work: Callable[[], object]) -> float:
        """Until the last rank is done."""
        dist.barrier()
        start = time.perf_counter()
        work()
        dist.barrier()
        return time.perf_counter() - start

    check("the ring", attnc.ring_gather(ring(), 2, order=ORDER), whole)
    if (out := alone()) is not None:
        check("one call", out, whole)
    one, many = medians([lambda: seconds(alone), lambda: seconds(ring)], options.rounds)
    if not rank:
        print(f"{Host().describe()} for each rank; {options.shape} in float32")
        for name, taken in (("one rank", one), (f"{options.ranks} ranks", many)):
            print(f"{name}: {taken:.3f} s, {operations(whole[0]) / taken / 1e9:.0f} GFLOP/s")
        print(f"the ring is {one / many:.2f} x as fast")
    dist.destroy_process_group()


class Replay(Transport):
    """Keeps what a rank receives, so that it can later run alone."""

    def __init__(self, live: Transport) -> None:
        self.rank, self.size, self.device, self.live = live.rank, live.size, live.device, live
        self.kept: list[Callable[[], Any]] = []
        self.again: Iterator[Callable[[], Any]] | None = None

    def rewound(self) -> "Replay":
        self.again = iter(self.kept)
        return self

    def send(self, buffer: Tensor, channel: int) -> Callable[[], Tensor]:
        return self._received(lambda: functools.cache(self.live.send(buffer, channel)))

    def gather(self, buffer: Tensor) -> list[Tensor]:
        return self._received(lambda: functools.cache(lambda: self.live.gather(buffer)))()

    def _received(self, start: Callable[[], Callable[[], Any]]) -> Callable[[], Any]:
        if self.again is None:
            self.kept.append(start())
        return self.kept[-1] if self.again is None else next(self.again)


def on_one_gpu(options: argparse.Namespace) -> None:
    """The ranks run once together, as threads. They are then timed one after another."""
    card, size = Card(), options.ranks
    whole = inputs(options.shape, torch.bfloat16, "cuda")
    shards = simulate(size, lambda g: [attnc.ring_shard(x, 2, group=g, order=ORDER) for x in whole])
    for tensor in (*whole, *(x for own in shards for x in own)):
        tensor.requires_grad_(options.backward)

    def finished(out: Tensor, given: list[Tensor]) -> Tensor:
        if options.backward:
            torch.autograd.grad(out, given, given[0])
        return out.detach()

    def alone() -> Tensor:
        return finished(attnc.attention(*whole, causal=True), whole)

    def rank(group: Transport) -> Tensor:
        own = shards[group.rank]
        return finished(attnc.ring_attention(*own, group=group, causal=True, order=ORDER), own)

    def recorded(group: Transport) -> Replay:
        rank(replay := Replay(group))
        return replay

    def ring() -> list[Tensor]:
        return [rank(replay.rewound()) for replay in replays]

    replays = simulate(size, recorded)
    outs = ring()
    gathered = simulate(size, lambda g: attnc.ring_gather(outs[g.rank], 2, group=g, order=ORDER))
    check("the ring", gathered[0], whole)
    check("one call", alone(), whole)
    timers = [lambda: card.seconds(alone, 1), lambda: card.seconds(ring, 1)]
    one, many = medians(timers, options.rounds)
    work = operations(whole[0]) * (3.5 if options.backward else 1)
    print(f"{card.describe()}; {options.shape} in bfloat16")
    for name, taken in (("one call", one), (f"{size} ranks, summed", many)):
        print(f"{name}: {taken * 1e3:.1f} ms, {work / taken / 1e12:.0f} TFLOP/s")
    print(f"the ring takes {many / one:.3f} x as long")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--target", choices=list(DEFAULTS), default="cpu")
    parser.add_argument("--shape", help="batch x heads x whole length x head dim")
    parser.add_argument("--ranks", type=int)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--backward", action="store_true", help="on the GPU, time both passes")
    options = parser.parse_args()
    shape, ranks = DEFAULTS[options.target]
    options.shape, options.ranks = options.shape or shape, options.ranks or ranks
    if options.target == "cuda":
        return on_one_gpu(options)
    if options.backward or options.ranks > len(os.sched_getaffinity(0)):
        parser.error("on the CPU it times the forward pass, and needs a core for each rank")
    os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
    with tempfile.TemporaryDirectory() as folder:
        torch.multiprocessing.spawn(on_one_core, (options, f"{folder}/store"), options.ranks)


if __name__ == "__main__":
    main()
