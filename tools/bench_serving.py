"""Times, on a GPU in bf16, a server's steps and latent heads.

    python tools/bench_serving.py

Each contender is replayed as a CUDA graph, and they take turns, as in attnc-bench. Each result is
checked against attnc's first. FlashAttention-3 reads a contiguous cache, and attnc reads pages.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

import torch
from bench_training import Calls, check, normal, report
from torch import Tensor

import attnc
from attnc.cli.bench import flash_peers
from attnc.cli.bench.machines import OURS, Card
from attnc.cli.bench.measure import Trial

STEPS = {
    "64 single tokens": [1] * 64,
    "4 single tokens": [1] * 4,
    "48 drafts of 4": [4] * 48,
    "96 single tokens, and chunks of 700 and 300": [1] * 96 + [700, 300],
    "Chunks of 2048, 1024 and 1500": [2048, 1024, 1500],
}
LATENT = (  # Batch, queries, keys and heads.
    (128, 1, 4096, 16),
    (64, 1, 4096, 128),
    (32, 2, 8192, 64),
    (64, 1, 4096, 40),
    (256, 1, 512, 128),
    (1, 1, 32768, 16),
)
SLOTS, REPEATS = 10240, 4
attend = functools.partial(attnc.attention, causal="bottom_right")
integers = functools.partial(torch.tensor, device="cuda", dtype=torch.int32)
fa3 = flash_peers.installed("fa3_fwd_interface", "flash_attn_with_kvcache")


def with_fa3(calls: Calls, *arrays: Tensor, **options: Any) -> Calls:
    return calls | ({"FA3": functools.partial(fa3, *arrays, causal=True, **options)} if fa3 else {})


def paged(size: int, **caches: Tensor) -> dict[str, Any]:
    """Arguments that have [batch, slots, heads, dim] as pages, in a random order."""
    batch, slots = caches["key"].shape[:2]
    table = torch.randperm(batch * slots // size, device="cuda")
    pools = {name: x.view(-1, size, *x.shape[2:])[table.argsort()] for name, x in caches.items()}
    return pools | {"block_table": table.view(batch, -1).int()}


def eight_bit_values(*shape: int) -> Tensor:
    return normal(shape).to(torch.float8_e4m3fn).bfloat16()


def server_step(queries: list[int], dim: int = 128, **variant: float) -> Calls:
    """32 heads on 8, with 1,000 to 7,500 earlier keys."""
    lengths = integers([(1500 + 937 * i) % 6500 + 1000 + n for i, n in enumerate(queries)])
    offsets, q = integers([0, *queries]).cumsum(0).int(), normal(sum(queries), 32, dim)
    k, v = (eight_bit_values(len(queries), SLOTS, 8, dim) for _ in range(2))
    step = functools.partial(
        attend, q, layout="THD", cu_seqlens_q=offsets, kv_lens=lengths, **variant
    )
    pools = paged(16, key=k, value=v)
    narrow = {name: pools[name].to(torch.float8_e4m3fn) for name in ("key", "value")}
    calls: Calls = {
        OURS: functools.partial(step, **pools),
        "pages of 1": functools.partial(step, **paged(1, key=k, value=v)),
        "deterministic": functools.partial(step, **pools, deterministic=True),
        "e4m3": functools.partial(step, **pools | narrow),
    }
    return with_fa3(
        calls,
        q,
        k,
        v,
        cache_seqlens=lengths,
        cu_seqlens_q=offsets,
        max_seqlen_q=max(queries),
        **variant,
    )


def even_batch(batch: int, queries: int, keys: int) -> Calls:
    q, (k, v) = normal(batch, queries, 32, 128), eight_bit_values(2, batch, keys, 8, 128)
    lengths = integers([keys] * batch)
    step = functools.partial(attend, q, layout="BSHD", kv_lens=lengths)
    calls: Calls = {
        OURS: functools.partial(step, k, v),
        "e4m3": functools.partial(step, *(x.to(torch.float8_e4m3fn) for x in (k, v))),
    }
    return with_fa3(calls, q, k, v, cache_seqlens=lengths)


def latent(batch: int, queries: int, keys: int, heads: int) -> Calls:
    q, cache = normal(batch, queries, heads, 576), normal(batch, keys, 1, 576)
    lengths, scale, pool = integers([keys] * batch), 192**-0.5, paged(64, key=cache)
    step = functools.partial(attend, q, layout="BSHD", kv_lens=lengths, scale=scale)
    calls: Calls = {
        OURS: functools.partial(step, cache, cache[..., :512]),
        "pages of 64": functools.partial(step, **pool, value=pool["key"][..., :512]),
    }
    parts = q[..., 512:], cache[..., 512:], cache[..., :512]
    return with_fa3(calls, *parts, qv=q[..., :512], cache_seqlens=lengths, softmax_scale=scale)


def cases() -> Iterator[tuple[str, Calls]]:
    for title, queries in STEPS.items():
        yield title, server_step(queries)
    yield "Chunks of 1024 and 700, at head dim 96", server_step([1024, 700], 96)
    yield "24 single tokens and 512, with a soft cap", server_step([1] * 24 + [512], softcap=30.0)
    for sizes in ((32, 1, 8192), (16, 8, 8192), (4, 32, 16384)):
        yield "{} x {} queries on {} keys".format(*sizes), even_batch(*sizes)
    for shape in LATENT:
        yield "Latent, {} x {} queries on {} keys, {} heads".format(*shape), latent(*shape)


def main() -> None:
    print((card := Card()).describe())
    for title, calls in cases():
        for other in list(calls.values())[1:]:
            check(other(), calls[OURS]())
        graphs = {name: card.in_sequence([run] * REPEATS) for name, run in calls.items()}
        report(card, title, Trial(graphs, REPEATS))


if __name__ == "__main__":
    main()
