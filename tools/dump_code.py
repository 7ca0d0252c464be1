"""Writes the PTX and the LLVM-dialect IR of a spread of calls, to compare two versions of attnc.

    python tools/dump_code.py FOLDER [CASE ...]

A change that only restructures the compiler leaves two such folders the same. No GPU is needed.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

import torch

import attnc
from attnc.passes import pipeline

_CHIPS = ("sm_90a", "sm_80")
_ROOT = Path(__file__).parent.parent


def _attend(
    queries: int = 200,
    dim: int = 128,
    key_heads: int = 4,
    dtype: Any = torch.bfloat16,
    trains: bool = False,
    **options: Any,
) -> None:
    shapes = [(2, 4, queries, dim), *[(2, key_heads, 256, dim)] * 2]
    if "block_table" in options:
        shapes[1:] = [(32, key_heads, 16, dim)] * 2
    if options.get("layout") == "THD":
        shapes = [(queries, heads, dim) for _, heads, _, _ in shapes]
    arrays = [torch.zeros(shape, dtype=dtype, requires_grad=trains) for shape in shapes]
    out = attnc.attention(*arrays, **options)
    if trains:
        out.backward(torch.ones_like(out))


def _block() -> None:
    shapes = (2, 64, 128), (3, 2, 64, 128), (128, 128)
    arrays = [torch.zeros(shape, dtype=torch.bfloat16, requires_grad=True) for shape in shapes]
    attnc.fused_attention(*arrays, seed=0).sum().backward()


def _cases() -> dict[str, Callable[[], Any]]:
    offsets, document = torch.tensor([0, 50, 200], dtype=torch.int32), torch.arange(256) // 50
    lengths, table = torch.tensor([100, 256]).int(), torch.arange(32).view(2, 16).int()
    varlen = {"layout": "THD", "cu_seqlens_q": offsets, "cu_seqlens_k": offsets}
    train = partial(_attend, trains=True)
    return {
        "plain": train,
        "causal_d64": partial(train, dim=64, causal="top_left"),
        "gqa_d256": partial(train, dim=256, key_heads=2, causal="bottom_right"),
        "f32": partial(train, dim=32, dtype=torch.float32),
        "bias": partial(_attend, mask=torch.zeros(1, 4, 200, 256, dtype=torch.bfloat16)),
        "window": partial(_attend, causal="top_left", window=(32, 0), scale=0.1),
        "softcap": partial(train, softcap=30.0),
        "alibi_sinks": partial(_attend, alibi_slopes=torch.ones(4), sinks=torch.ones(4)),
        "documents": partial(_attend, mask_mod=lambda b, h, i, j: document[i] == document[j]),
        "dropout": partial(train, dim=64, dropout_p=0.1, seed=1),
        "varlen": partial(train, causal=True, **varlen),
        "decode": partial(_attend, queries=1, key_heads=1),
        "drafts": partial(_attend, queries=4, key_heads=2, kv_lens=lengths, causal="bottom_right"),
        "paged": partial(_attend, queries=1, key_heads=2, kv_lens=lengths, block_table=table),
        "block": _block,
        "matmul": partial(attnc.compile, _ROOT / "examples/matmul.mlir", "cpu"),
    }


def _dump(name: str, case: Callable[[], Any], folder: Path) -> None:
    """Run the case on the CPU, and lower each module that it compiles for the chips as well."""
    run, sources = pipeline.run, list[str]()

    def recording(module: Any, passes: Any) -> None:
        source = str(module)
        run(module, passes)
        if "llvm.func" in (lowered := str(module)):
            (folder / f"{name}.{len(sources)}.cpu.mlir").write_text(lowered)
            sources.append(source)

    with mock.patch.object(pipeline, "run", recording):
        case()
    for number, source in enumerate(sources):
        for chip in _CHIPS:
            ptx = attnc.lower(source, chip, until="asm")
            (folder / f"{name}.{number}.{chip}.ptx").write_text(str(ptx))


def main(folder: str, *names: str) -> None:
    os.environ["ATTNC_CACHE_MB"] = "0"
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, case in _cases().items():
        if name in names or not names:
            _dump(name, case, Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
