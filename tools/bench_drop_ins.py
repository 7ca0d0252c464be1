"""Times what the drop-ins add to attnc.attention: on the host, and with a GPU on the device.

python tools/bench_drop_ins.py
"""

from __future__ import annotations

import functools
import timeit
from collections.abc import Callable

import torch
from torch.nn.attention.flex_attention import create_block_mask

import attnc
from attnc import flash_attn
from attnc.torch import activate, flex_attention

Calls = dict[str, Callable[[], object]]
PLACE = "cuda" if torch.cuda.is_available() else "cpu"
ROUNDS, CALLS = 200, 20


def steps(batch: int, keys: int, heads: int, dim: int, dtype: torch.dtype) -> Calls:
    """Steps of decoding, each led by the plain call that it is compared with."""
    normal = functools.partial(torch.randn, device=PLACE, dtype=dtype)
    q, (k, v) = normal(batch, 1, 4 * heads, dim), normal(2, batch, 1, heads, dim)
    caches, tables = tuple(normal(2, batch, keys, heads, dim)), tuple(normal(2, keys, dim // 2))
    before = torch.full((batch,), keys - 1, dtype=torch.int32, device=PLACE)
    after, cached = before + 1, flash_attn.flash_attn_with_kvcache
    return {
        "attention with kv_lens": lambda: attnc.attention(
            q, *caches, layout="BSHD", causal="bottom_right", kv_lens=after
        ),
        "  with_kvcache, reading": lambda: cached(q, *caches, cache_seqlens=after, causal=True),
        "  with_kvcache, append and rotary": lambda: cached(
            q, *caches, k, v, *tables, before, causal=True
        ),
    }


def small_calls() -> Calls:
    q, k, v = torch.randn(3, 1, 8, 2, 16, device=PLACE)
    cu, (q3, k3, v3) = torch.tensor([0, 8], dtype=torch.int32, device=PLACE), (q[0], k[0], v[0])
    return {
        "attention": lambda: attnc.attention(q, k, v, layout="BSHD", causal="bottom_right"),
        "  flash_attn_func": lambda: flash_attn.flash_attn_func(q, k, v, causal=True),
        "  v3.flash_attn_func": lambda: flash_attn.v3.flash_attn_func(q, k, v, causal=True),
        "  v4.flash_attn_func": lambda: flash_attn.v4.flash_attn_func(q, k, v, causal=True),
        "attention, packed": lambda: attnc.attention(
            q3, k3, v3, layout="THD", causal="bottom_right", cu_seqlens_q=cu, cu_seqlens_k=cu
        ),
        "  flash_attn_varlen_func": lambda: flash_attn.flash_attn_varlen_func(
            q3, k3, v3, cu, cu, 8, 8, causal=True
        ),
    } | steps(1, 8, 1, 16, torch.float32)


def _causal(b: object, h: object, i: torch.Tensor, j: torch.Tensor) -> torch.Tensor:
    return i >= j


def torch_calls() -> Calls:
    q, k, v = torch.randn(3, 1, 2, 8, 16, device=PLACE)
    blocks = create_block_mask(_causal, None, None, 8, 8, PLACE)
    return {
        "attention, heads first": lambda: attnc.attention(q, k, v),
        "  SDPA, activated": lambda: torch.nn.functional.scaled_dot_product_attention(q, k, v),
        "  flex_attention": lambda: flex_attention(q, k, v),
        "attention with mask_mod": lambda: attnc.attention(q, k, v, mask_mod=_causal),
        "  flex_attention with a BlockMask": lambda: flex_attention(q, k, v, block_mask=blocks),
    }


def on_host(call: Callable[[], object]) -> float:
    if PLACE == "cuda":
        torch.cuda.synchronize()
    return timeit.timeit(call, number=CALLS)


def on_device(graph: torch.cuda.CUDAGraph) -> float:
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    start.record()
    graph.replay()
    end.record()
    end.synchronize()
    return start.elapsed_time(end) / 1000


def captured(call: Callable[[], object]) -> torch.cuda.CUDAGraph:
    call()
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        for _ in range(CALLS):
            call()
    return graph


def report(title: str, timers: dict[str, Callable[[], float]]) -> None:
    """The least time of each, over rounds in which they take turns."""
    rounds = [[timer() for timer in timers.values()] for _ in range(ROUNDS)]
    print(title)
    for name, seconds in zip(timers, zip(*rounds, strict=True), strict=True):
        print(f"  {name:36}{min(seconds) / CALLS * 1e6:8.1f} us")


def main() -> None:
    torch.set_grad_enabled(False)
    calls = small_calls() | torch_calls()
    with activate():
        report("Host", {name: functools.partial(on_host, x) for name, x in calls.items()})
    for batch in (1, 32) if PLACE == "cuda" else ():
        graphs = {n: captured(x) for n, x in steps(batch, 4096, 8, 128, torch.bfloat16).items()}
        timers = {name: functools.partial(on_device, x) for name, x in graphs.items()}
        report(f"Device, batch {batch}, 4096 keys, 32 on 8 heads of 128, bf16", timers)


if __name__ == "__main__":
    main()
