"""Continuous batching for GPT-2, with a paged cache and chunked prefill.

    python examples/serve.py "A compiler is a program that" "When the rain stopped,"

Each step packs the next token of every running request and a chunk of the waiting prompts into one
row of tokens. Each layer then makes one call of attnc for all of them.
"""

from __future__ import annotations

import itertools
import sys
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import torch
import transformers
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

import attnc

MODEL, PAGE_SIZE = "distilbert/distilgpt2", 16


@dataclass(eq=False)
class Request:
    tokens: list[int]  # The prompt, and what has been generated.
    length: int  # The number of tokens with which it is done.
    pages: list[int] = field(default_factory=list)
    cached: int = 0  # How many of its tokens the pages hold.


def step(model: Any, pools: Tensor, chunks: list[tuple[Request, int]]) -> list[int]:
    """Run so many more tokens of each request. Returns the token that would follow each."""

    def indices(numbers: Any) -> Tensor:
        return torch.tensor(list(numbers), device=model.device)

    new = [(x, i) for x, count in chunks for i in range(x.cached, x.cached + count)]
    positions, pages = indices(i for _, i in new), indices(x.pages[i // PAGE_SIZE] for x, i in new)
    offsets = indices(itertools.accumulate((count for _, count in chunks), initial=0))
    batch: dict[str, Any] = {
        "cu_seqlens_q": offsets,
        "kv_lens": indices(x.cached + count for x, count in chunks),
        "block_table": pad_sequence([indices(x.pages) for x, _ in chunks], batch_first=True),
    }
    gpt = model.transformer
    hidden = gpt.wte(indices(x.tokens[i] for x, i in new)) + gpt.wpe(positions)
    for layer, (keys, values) in zip(gpt.h, pools, strict=True):
        q, k, v = layer.attn.c_attn(layer.ln_1(hidden)).view(-1, 3, *keys.shape[2:]).unbind(1)
        keys[pages, positions % PAGE_SIZE], values[pages, positions % PAGE_SIZE] = k, v
        mixed = attnc.attention(q, keys, values, layout="THD", causal="bottom_right", **batch)
        hidden = hidden + layer.attn.c_proj(mixed.flatten(1))
        hidden = hidden + layer.mlp(layer.ln_2(hidden))
    return list(model.lm_head(gpt.ln_f(hidden[offsets[1:] - 1])).argmax(-1).tolist())


def serve(model: Any, requests: list[Request], pages: int = 64, tokens_per_step: int = 32) -> None:
    """Extend each request's tokens greedily. It starts once there are pages for all of it."""
    config, free, waiting = model.config, list(range(pages)), deque(requests)
    shape = (config.n_layer, 2, pages, PAGE_SIZE, config.n_head, config.n_embd // config.n_head)
    pools = torch.empty(shape, dtype=model.dtype, device=model.device)
    running: list[Request] = []
    while waiting or running:
        while waiting and (needed := -(-waiting[0].length // PAGE_SIZE)) <= len(free):
            running.append(waiting.popleft())
            running[-1].pages, free = free[:needed], free[needed:]
        if not running:
            raise ValueError(f"{waiting[0].length} tokens do not fit in {pages} pages")
        chunks, room = [], tokens_per_step
        for request in running:
            if count := min(len(request.tokens) - request.cached, room):
                chunks.append((request, count))
                room -= count
        with torch.inference_mode():
            following = step(model, pools, chunks)
        for (request, count), token in zip(chunks, following, strict=True):
            request.cached += count
            if request.cached == len(request.tokens):
                request.tokens.append(token)
            if len(request.tokens) >= request.length:
                running.remove(request)
                free += request.pages


def main(prompts: list[str]) -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(MODEL)
    requests = [Request(ids, len(ids) + 30) for ids in tokenizer(prompts)["input_ids"]]
    serve(model.to("cuda" if torch.cuda.is_available() else "cpu"), requests)
    for request in requests:
        print(repr(tokenizer.decode(request.tokens)))


if __name__ == "__main__":
    main(sys.argv[1:] or ["A compiler is a program that"])
