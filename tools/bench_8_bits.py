"""Times, on a GPU, attention in e4m3 and with `quantize=True`, and measures their errors.

    python tools/bench_8_bits.py

The contenders take turns, as in attnc-bench. An error is relative, in norm, to float64's result on
the same inputs, for the first 64 queries.
"""

from __future__ import annotations

import functools
import itertools

import torch
from bench_training import ROUNDS, Calls, normal
from torch import Tensor

import attnc
from attnc.cli.bench import flash_peers
from attnc.cli.bench.machines import OURS, Card
from attnc.cli.bench.measure import Trial, measure

CHECKED, MOST_ERROR = 64, 0.05
attend = functools.partial(attnc.attention, layout="BSHD")
fa3 = flash_peers.installed("fa3_fwd_interface")


def error(found: Tensor, q: Tensor, k: Tensor, v: Tensor, causal: bool = False) -> float:
    exact = (x[:1, :, :1].double().transpose(1, 2) for x in (q[:, :CHECKED], k, v))
    expected = torch.nn.functional.scaled_dot_product_attention(*exact, is_causal=causal)[0, 0]
    return float((found[0, :CHECKED, 0] - expected).norm() / expected.norm())


def in_e4m3(*arrays: Tensor, causal: bool = False) -> tuple[Calls, list[Tensor]]:
    narrow = [x.to(torch.float8_e4m3fn) for x in arrays]
    calls: Calls = {OURS: functools.partial(attend, *narrow, causal=causal)}
    return calls | ({"FA3": functools.partial(fa3, *narrow, causal=causal)} if fa3 else {}), narrow


def report(card: Card, title: str, calls: Calls, arrays: list[Tensor], causal: bool) -> None:
    errors = {name: error(call(), *arrays, causal) for name, call in calls.items()}
    if max(errors.values()) > MOST_ERROR:
        raise ValueError(f"{title} has errors of {errors}")
    seconds = measure(card, Trial(calls), ROUNDS)
    batch, length, heads, dim = arrays[0].shape
    work = 4 * batch * heads * dim * length**2 / (1 + causal) / 1e12
    found = (f"{name} {work / x:.0f} TFLOP/s, {errors[name]:.2%}" for name, x in seconds.items())
    print(f"{title}, dim {dim}{', causal' * causal}: {'; '.join(found)}")


def main() -> None:
    print((card := Card()).describe())
    for dim, causal in itertools.product((128, 256), (False, True)):
        calls, arrays = in_e4m3(*normal(3, 2, 8192, 2048 // dim, dim), causal=causal)
        calls["bf16"] = functools.partial(attend, *(x.bfloat16() for x in arrays), causal=causal)
        report(card, "e4m3", calls, arrays, causal)
    for dim, target in ((128, "cuda"), (256, "cuda"), (128, "sm_80")):
        arrays = list(normal(3, 1, 16384, 2048 // dim, dim))
        call = functools.partial(attend, *arrays, target=target)
        calls = {"quantize": functools.partial(call, quantize=True), "bf16": call}
        report(card, f"On {target}", calls, arrays, False)
    for keys, mean in itertools.product((2**12, 2**17), (0, 1)):
        calls, arrays = in_e4m3(
            normal(1, 8192, 1, 128), *(normal(1, keys, 1, 128) + x for x in (0, mean))
        )
        found = (f"{name} {error(call(), *arrays):.2%}" for name, call in calls.items())
        print(f"The error in e4m3 on {keys} keys, with values of mean {mean}: {'; '.join(found)}")


if __name__ == "__main__":
    main()
