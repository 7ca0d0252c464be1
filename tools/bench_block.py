"""Time `attnc.fused_attention` beside the same block in eager PyTorch.

    python tools/bench_block.py [cpu|cuda] [rounds]

Inputs and weights are random. Without dropout, both results are first checked against PyTorch's in
a wider type. The contenders then take turns. On a GPU, PyTorch's attention is cuDNN's.
"""

import contextlib
import functools
import sys
from typing import Any, NamedTuple

import torch
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

import attnc
from attnc.cli.bench.machines import Card, Host
from attnc.cli.bench.measure import Trial, check_close, measure


class Case(NamedTuple):
    batch: int
    length: int
    heads: int
    dim: int
    dtype: str
    norm: str = "pre"
    dropout: float = 0.0
    backward: bool = False
    cached: int = 0

    def __str__(self) -> str:
        size = f"{self.batch} x {self.length} x {self.heads * self.dim}, {self.heads} heads"
        extras = (
            f", dropout {self.dropout}" * bool(self.dropout) + ", with backward" * self.backward
        )
        extras += f", {self.cached} cached" * bool(self.cached)
        return f"{size}, {self.dtype}, {self.norm}-norm{extras}"


def variants(case: Case) -> list[Case]:
    changes = [{}, {"norm": "post"}, {"dropout": 0.1}, {"backward": True}]
    changes.append({"length": 1, "cached": case.length})
    return [case._replace(**change) for change in changes]


CASES = {
    "cpu": variants(Case(1, 1024, 12, 64, "float32")),
    "cuda": [*variants(Case(8, 2048, 16, 128, "bfloat16")), Case(8, 2048, 32, 64, "bfloat16")],
}


def eager(case: Case, tensors: list[torch.Tensor], cache: torch.Tensor | None) -> Any:
    x, qkv_weight, linear_weight, qkv_bias, linear_bias, scale, bias = tensors
    norm = functools.partial(
        functional.layer_norm, normalized_shape=scale.shape, weight=scale, bias=bias
    )
    qkv = functional.linear(
        norm(x) if case.norm == "pre" else x, qkv_weight.flatten(0, 2), qkv_bias.flatten()
    )
    qkv = qkv.unflatten(-1, qkv_bias.shape)
    query, key, value = (y.transpose(1, 2) for y in qkv.unbind(2))
    if cache is not None:
        key, value = cache = torch.cat([cache, qkv[:, :, 1:].permute(2, 0, 3, 1, 4)], 3)
    uses_cudnn = x.is_cuda and x.element_size() == 2
    with sdpa_kernel(SDPBackend.CUDNN_ATTENTION) if uses_cudnn else contextlib.nullcontext():
        heads = functional.scaled_dot_product_attention(query, key, value, dropout_p=case.dropout)
    projected = functional.linear(heads.transpose(1, 2).flatten(2), linear_weight.T, linear_bias)
    summed = x + functional.dropout(projected, case.dropout)
    out = summed if case.norm == "pre" else norm(summed)
    return out if cache is None else (out, cache)


def fused(case: Case, tensors: list[torch.Tensor], cache: torch.Tensor | None) -> Any:
    *first, qkv_bias, linear_bias, scale, bias = tensors
    return attnc.fused_attention(
        *first,
        case.norm == "pre",
        *[scale, bias] * 2,
        qkv_bias=qkv_bias,
        linear_bias=linear_bias,
        cache_kv=cache,
        dropout_rate=case.dropout,
        attn_dropout_rate=case.dropout,
    )


def trial(case: Case, machine: Host) -> Trial:
    width, split = case.heads * case.dim, (3, case.heads, case.dim)
    shapes = [(case.batch, case.length, width), (*split, width), (width, width), split]
    tensors = [machine.normal(shape, case.dtype) for shape in (*shapes, *[(width,)] * 3)]
    for weight in tensors[1:3]:
        weight /= width**0.5
    d_out = machine.normal(shapes[0], case.dtype)
    cache = machine.normal((2, case.batch, case.heads, case.cached, case.dim), case.dtype)

    def run(block: Any, tensors: list[torch.Tensor]) -> tuple[torch.Tensor, ...]:
        if case.cached:
            return block(case, tensors, cache.to(tensors[0].dtype))
        out = block(case, tensors, None)
        if not case.backward:
            return (out,)
        return out, *torch.autograd.grad(out, tensors, d_out.to(out.dtype))

    wider = torch.float64 if case.dtype == "float32" else torch.float32
    exact = [x.to(wider).requires_grad_(case.backward) for x in tensors]
    tensors = [x.requires_grad_(case.backward) for x in tensors]
    blocks = {"attnc": fused, "PyTorch": eager}
    contenders = {name: functools.partial(run, block, tensors) for name, block in blocks.items()}
    expected = () if case.dropout else run(eager, exact)[:3]
    for name, contender in contenders.items():
        for found, wanted in zip(contender(), expected, strict=False):
            check_close(name, case, *(machine.to_float64(x[-1]) for x in (found, wanted)))
    return Trial(contenders)


def main(place: str = "cpu", rounds: str = "11") -> None:
    machine = Host() if place == "cpu" else Card()
    print(machine.describe())
    print("| Block | attnc, ms | PyTorch, ms | Ratio |\n|---|---|---|---|")
    for case in CASES[place]:
        ours, theirs = measure(machine, trial(case, machine), int(rounds)).values()
        print(
            f"| {case} | {ours * 1e3:.3g} | {theirs * 1e3:.3g} | {theirs / ours:.2f} |", flush=True
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
