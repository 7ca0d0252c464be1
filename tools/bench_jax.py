"""Times attnc beside JAX's cuDNN attention, both under `jit`, on a GPU in bf16.

    python tools/bench_jax.py

They take turns on random data, after their results are compared. A time is the median over the
rounds of several calls and the wait for the last.
"""

from __future__ import annotations

import functools
import statistics
import time
from typing import Any

import jax
import jax.numpy as jnp

from attnc.jax import dot_product_attention

# Batch, length, heads and head dim, and whether it is causal.
CASES = [((4, 4096, 16, 128), True), ((4, 4096, 16, 128), False), ((16, 1024, 32, 64), True)]
ROUNDS, CALLS = 9, 10


def forward(attention: Any, d_out: Any, *inputs: Any) -> Any:
    return [attention(*inputs)]


def with_backward(attention: Any, d_out: Any, *inputs: Any) -> Any:
    return jax.vjp(attention, *inputs)[1](d_out)


def seconds(function: Any, arrays: Any) -> float:
    began = time.perf_counter()
    for _ in range(CALLS):
        found = function(*arrays)
    jax.block_until_ready(found)
    return (time.perf_counter() - began) / CALLS


def main() -> None:
    print(jax.devices()[0].device_kind, "with JAX", jax.__version__)
    print("| Shape | Causal | Work | attnc, us | cuDNN, us | Ratio |\n" + "|---" * 6 + "|")
    for shape, causal in CASES:
        arrays = [jax.random.normal(jax.random.key(i), shape, jnp.bfloat16) for i in range(4)]
        options = {"is_causal": causal, "implementation": "cudnn"}
        for work in (forward, with_backward):
            pair = [
                jax.jit(functools.partial(work, functools.partial(attention, **options)))
                for attention in (dot_product_attention, jax.nn.dot_product_attention)
            ]
            for ours, theirs in zip(*(f(*arrays) for f in pair), strict=True):
                error, size = (
                    jnp.linalg.norm(x.astype("float32")) for x in (ours - theirs, theirs)
                )
                if not error < 0.01 * size:
                    raise SystemExit(f"the results differ by {error / size:.1e}")
            rounds = [[seconds(f, arrays) for f in pair] for _ in range(ROUNDS)]
            own, peer = (statistics.median(x) * 1e6 for x in zip(*rounds, strict=True))
            cells = "x".join(map(str, shape)), causal, work.__name__, f"{own:.0f}", f"{peer:.0f}"
            print(f"| {' | '.join(map(str, cells))} | {peer / own:.2f} |", flush=True)


if __name__ == "__main__":
    main()
