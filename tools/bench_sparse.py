"""Times, on a GPU in bf16, lists of keys and sparse masks, forward and backward.

    python tools/bench_sparse.py

The contenders take turns, as in attnc-bench. cuDNN's sparse kernels are peers if
nvidia-cudnn-frontend is installed. Their results, and FlexAttention's gradients, are checked
against attnc's. Making a BlockMask is not counted.
"""

from __future__ import annotations

import functools
import importlib.util
from collections.abc import Callable, Iterator
from typing import Any

import torch
import torch._functorch.config
from bench_training import Calls, backward, check, leaves, normal, report
from torch import Tensor
from torch.nn.attention.flex_attention import BlockMask, create_block_mask, flex_attention

import attnc
from attnc.cli.bench.machines import OURS, Card
from attnc.cli.bench.measure import Trial

HAS_CUDNN = importlib.util.find_spec("cudnn") is not None
Passes = tuple[Calls, Calls]
attend = functools.partial(attnc.attention, layout="BSHD")
rand = functools.partial(torch.rand, device="cuda")


def both_passes(calls: Calls, inputs: list[Tensor], are_equal: bool = True) -> Passes:
    """Where the results are equal, so must the gradients be."""
    outs = {name: call() for name, call in calls.items()}
    return {name: torch.no_grad()(x) for name, x in calls.items()}, backward(
        outs, inputs, are_equal
    )


def with_cudnn(passes: Passes, forward: Callable[[], Any], gradients: Callable[[], Any]) -> Passes:
    check(forward().view_as(ours := passes[0][OURS]()), ours)
    return passes[0] | {"cuDNN": forward}, passes[1] | {"cuDNN": gradients}


def top_k(queries: int, keys: int, count: int) -> Passes:
    inputs = q, cache = leaves((1, queries, 64, 576), (1, keys, 1, 576))
    lists = rand(queries, keys).topk(count).indices.int()
    passes = both_passes(
        {OURS: lambda: attend(q, cache, cache[..., :512], key_indices=lists)}, inputs
    )
    if not HAS_CUDNN:
        return passes
    peer, plain = (
        importlib.import_module("cudnn.deepseek_sparse_attention").DSA,
        (q.detach()[0], cache.detach()[0, :, 0]),
    )
    forward = functools.partial(peer.sparse_attention_forward_wrapper, *plain, lists)
    kept, no_sinks = forward(), torch.full((64,), -torch.inf, device="cuda")
    saved = kept["out"], normal(queries, 64, 512), kept["lse"], no_sinks, lists
    gradients = functools.partial(peer.sparse_attention_backward_wrapper, *plain, *saved)
    return with_cudnn(passes, lambda: forward()["out"], gradients)


def padded_top_k() -> Passes:
    """As at the start of a prompt, the nth query lists n keys, and then -1."""
    inputs = q, cache = leaves((1, 2048, 64, 576), (1, 16384, 1, 576))
    whole = rand(2048, 16384).topk(2048).indices.int()
    padded = whole.where(torch.ones_like(whole, dtype=torch.bool).tril(), -1)
    calls: Calls = {
        name: lambda lists=lists: attend(q, cache, cache[..., :512], key_indices=lists)
        for name, lists in {OURS: padded, "whole lists": whole}.items()
    }
    return both_passes(calls, inputs, are_equal=False)


def block_lists() -> Passes:
    inputs = leaves(*[(1, 32768, 12, 128)] * 3)
    lists = rand(1, 12, 512, 512).topk(52).indices.int().sort().values
    passes = both_passes(
        {OURS: lambda: attend(*inputs, key_indices=lists, block_size=(64, 64))}, inputs
    )
    if not HAS_CUDNN:
        return passes
    peer, plain = (
        importlib.import_module("cudnn.block_sparse_attention").BSA,
        [x.detach() for x in inputs],
    )
    forward = functools.partial(
        peer.block_sparse_attention_forward, *plain, lists, 52, layout="bshd"
    )
    saved = normal(inputs[0].shape), *plain, *forward().values(), lists, 52
    gradients = functools.partial(peer.block_sparse_attention_backward, *saved, layout="bshd")
    return with_cudnn(passes, lambda: forward()["o_tensor"], gradients)


def nsa(length: int, alike: int) -> Passes:
    """Each query has the first block, its own two, and 13 earlier ones at random.

    So many neighbours choose `alike`.
    """
    inputs = leaves((1, length, 16, 128), *[(1, length, 1, 128)] * 2)
    own, blocks = (
        torch.arange(length, device="cuda")[:, None] // 64,
        torch.arange(length // 64, device="cuda"),
    )
    ranks = rand(length // alike, length // 64).repeat_interleave(alike, 0)
    ranks = torch.where((blocks == 0) | (blocks >= own - 1), 2, ranks)
    best = torch.where(blocks > own, -1, ranks).topk(16)
    lists = torch.where(best.values < 0, -1, best.indices).int()
    dense = functools.partial(attend, *inputs, causal=True)
    calls: Calls = {OURS: lambda: dense(key_indices=lists, block_size=(1, 64)), "dense": dense}
    check(calls[OURS]()[:, :1024], dense()[:, :1024])  # Those queries have all their blocks.
    return both_passes(calls, inputs, are_equal=False)


def masked(
    keep: Callable[..., Any], heads: int, length: int, blocks: Any = None, group: int = 1
) -> Passes:
    inputs = leaves(*((1, count, length, 128) for count in (heads, *[heads // group] * 2)))
    blocks = blocks or torch.compile(create_block_mask)(keep, None, None, length, length)
    flex = functools.partial(torch.compile(flex_attention, dynamic=False), block_mask=blocks)
    calls: Calls = {
        OURS: lambda: attnc.attention(*inputs, mask_mod=keep),
        "Flex": lambda: flex(*inputs, enable_gqa=group > 1),
    }
    return both_passes(calls, inputs)


def random_blocks(group: int = 1) -> Passes:
    table = (rand(12, 256, 256) < 0.1) | torch.eye(256, device="cuda", dtype=torch.bool)
    count, order = (
        table[None].sum(-1).int(),
        table[None].argsort(descending=True, stable=True).int(),
    )
    blocks = BlockMask.from_kv_blocks(torch.zeros_like(count), order.clone(), count, order)
    return masked(lambda b, h, i, j: table[h, i // 128, j // 128], 12, 32768, blocks, group)


def dense_look_up() -> Passes:
    """Intervals cannot decide this one, so the forward pass reads all of its 1 GiB."""
    table = (rand(128, 128) < 0.1) | torch.eye(128, device="cuda", dtype=torch.bool)
    dense = table.repeat_interleave(256, 0).repeat_interleave(256, 1)
    return masked(lambda b, h, i, j: dense[i, j], 12, 32768)


def video(b: Any, h: Any, i: Any, j: Any) -> Any:
    return (abs(i // 2048 - j // 2048) <= 2) & (abs(i // 64 % 32 - j // 64 % 32) <= 6)


def cases() -> Iterator[tuple[str, Passes]]:
    document = (torch.arange(2**17, device="cuda") // 2100).int()
    yield "Top-k", top_k(2048, 16384, 2048)
    yield "Top-k, short lists", top_k(4096, 4096, 512)
    yield "Top-k, half padding", padded_top_k()
    yield "Lists of blocks", block_lists()
    yield "NSA", nsa(65536, 1)
    yield "NSA, where two neighbours choose alike", nsa(65536, 2)
    yield "A table of blocks", random_blocks()
    yield "A table of blocks, with 4 heads to a key head", random_blocks(4)
    yield "A look-up of each pair", dense_look_up()
    yield "Documents", masked(lambda b, h, i, j: (document[i] == document[j]) & (i >= j), 8, 2**17)
    yield "Video", masked(video, 12, 32768)


def main() -> None:
    torch._functorch.config.donated_buffer = False  # A backward pass is run many times.
    print((card := Card()).describe())
    for title, passes in cases():
        for kind, calls in zip(("forward", "backward"), passes, strict=True):
            report(card, f"{title}, {kind}", Trial(calls))


if __name__ == "__main__":
    main()
