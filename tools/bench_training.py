"""Times, on a GPU in bf16, what training needs beyond plain attention.

    python tools/bench_training.py

The contenders take turns, as in attnc-bench. Each gradient is checked against the first peer's,
but for dropout, where the patterns differ. A tangent is checked against plain torch code.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

import attnc
from attnc.cli.bench import flash_peers, variants
from attnc.cli.bench.machines import OURS, Card
from attnc.cli.bench.measure import Trial, measure

Calls = dict[str, Callable[[], Any]]
ROUNDS, TOLERANCE = 9, 0.02
normal = functools.partial(torch.randn, device="cuda", dtype=torch.bfloat16)


def leaves(*shapes: tuple[int, ...]) -> list[Tensor]:
    return [normal(shape, requires_grad=True) for shape in shapes]


def sdpa(backend: SDPBackend, *inputs: Tensor, **options: Any) -> Tensor:
    with sdpa_kernel(backend):
        return torch.nn.functional.scaled_dot_product_attention(*inputs, **options)


def check(found: Tensor, expected: Tensor) -> None:
    error = (found.float() - expected.float()).norm() / expected.float().norm()
    if not error < TOLERANCE:
        raise ValueError(f"two results differ by {error:.3f}")


def backward(outs: dict[str, Tensor], inputs: list[Tensor], are_equal: bool = True) -> Calls:
    d_out = torch.randn_like(outs[OURS])
    grad = functools.partial(torch.autograd.grad, retain_graph=True)
    calls: Calls = {name: functools.partial(grad, x, inputs, d_out) for name, x in outs.items()}
    for other in list(calls.values())[1:] if are_equal else ():
        for pair in zip(calls[OURS](), other(), strict=True):
            check(*pair)
    return calls


def packed() -> Calls:
    offsets = torch.asarray(variants.packed_offsets(), device="cuda")
    x = leaves(*((variants.PACKED_TOKENS, heads, 128) for heads in (32, 8, 8)))
    given: dict[str, Any] = {"cu_seqlens_q": offsets, "cu_seqlens_k": offsets, "causal": True}
    outs = {OURS: attnc.attention(*x, layout="THD", **given)}
    outs["deterministic"] = attnc.attention(*x, layout="THD", deterministic=True, **given)
    if fa4 := flash_peers.installed("flash_attn.cute", "flash_attn_varlen_func"):
        longest = int(offsets.diff().max())
        outs["FA4"] = fa4(*x, max_seqlen_q=longest, max_seqlen_k=longest, **given)[0]
    return backward(outs, x)


def dropout() -> Iterator[tuple[str, Calls]]:
    x = leaves(*[(8, 12, 2048, 64)] * 3)
    calls: Calls = {OURS: functools.partial(attnc.attention, *x, causal=True, dropout_p=0.1)}
    for name, backend in (
        ("cuDNN", SDPBackend.CUDNN_ATTENTION),
        ("FA2", SDPBackend.FLASH_ATTENTION),
    ):
        calls[name] = functools.partial(sdpa, backend, *x, is_causal=True, dropout_p=0.1)
    yield "Dropout, 8x12x2048x64, causal, forward", calls
    yield "The same, backward", backward({name: run() for name, run in calls.items()}, x, False)


def shared_bias() -> Calls:
    *x, bias = inputs = leaves(*[(4096, 6, 49, 32)] * 3, (1, 6, 49, 49))
    theirs = sdpa(SDPBackend.EFFICIENT_ATTENTION, *x, attn_mask=bias.expand(4096, -1, -1, -1))
    return backward({OURS: attnc.attention(*x, mask=bias), "efficient": theirs}, inputs)


def beyond_the_result(dim: int) -> Calls:
    x, tangents = (tuple(normal(3, 4, 2048 // dim, 4096, dim)) for _ in range(2))
    jvp = functools.partial(torch.func.jvp, attnc.attention, x, tangents)
    first = (tuple(each[:1, :1].float() for each in group) for group in (x, tangents))
    _, exact = torch.func.jvp(lambda q, k, v: (q @ k.mT / dim**0.5).softmax(-1) @ v, *first)
    check(jvp()[1][:1, :1], exact)
    plain = functools.partial(attnc.attention, *x)
    return {OURS: plain, "return_max": functools.partial(plain, return_max=True), "jvp": jvp}


def wide_heads() -> Iterator[tuple[str, Calls]]:
    x = leaves(*((1, heads, 8192, 512) for heads in (8, 2, 2)))
    repeated = (each.repeat_interleave(8 // each.shape[1], 1) for each in x)
    theirs = functools.partial(sdpa, SDPBackend.EFFICIENT_ATTENTION, *repeated, is_causal=True)
    calls: Calls = {OURS: functools.partial(attnc.attention, *x, causal=True), "efficient": theirs}
    yield "8 on 2 heads of 512, 8192 tokens, causal, forward", calls
    yield "The same, backward", backward({name: run() for name, run in calls.items()}, x)


def cases() -> Iterator[tuple[str, Calls]]:
    yield "Packed, 32 on 8 heads of 128, causal, backward", packed()
    yield from dropout()
    yield from wide_heads()
    yield "A learned bias that the batch shares, 4096x6x49x32, backward", shared_bias()
    for dim in (64, 128):
        yield f"4x{2048 // dim}x4096x{dim}, forward", beyond_the_result(dim)


def report(card: Card, title: str, trial: Trial) -> None:
    seconds = measure(card, trial, ROUNDS)
    ours = seconds.pop(OURS)
    others = ", ".join(f"{name} {each / ours:.2f}" for name, each in seconds.items())
    print(f"{title}: {ours * 1e6:.0f} us. Times over that: {others}")


def main() -> None:
    print((card := Card()).describe())
    for title, calls in cases():
        report(card, title, Trial(calls))


if __name__ == "__main__":
    main()
