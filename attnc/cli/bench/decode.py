"""One query for each sequence over its cache, which is measured in bytes of cache read."""

from __future__ import annotations

import functools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

import attnc
from attnc.cli.bench.machines import OURS, Contender, Host
from attnc.cli.bench.measure import Trial, check_close, softmax

_HEADS, _KEY_HEADS, _HEAD_DIM = 32, 8, 128
_ROTATED_BYTES = 2**28  # Several times any last-level cache, so that every call reads from memory.
_MOST_COPIES = 8


@dataclass(frozen=True)
class DecodeCase:
    batch: int
    keys: int
    dtype: str
    page: int = 0
    layout: str = "BHSD"
    longest: int = 0  # If not 0, the last sequence has this many keys, and the cache as many slots.

    @property
    def lengths(self) -> list[int]:
        return [*[self.keys] * (self.batch - 1), self.longest or self.keys]

    @property
    def size_bytes(self) -> int:
        return 2 * sum(self.lengths) * _KEY_HEADS * _HEAD_DIM * np.dtype(self.dtype).itemsize

    def __str__(self) -> str:
        shape = f"{self.batch}x{self.keys}"
        shape = f"{self.batch - 1}x{self.keys} + {self.longest}" if self.longest else shape
        return f"{shape}, {self.layout} pages of {self.page}" if self.page else shape

    def trial(self, machine: Host) -> Trial:
        """A paged or uneven case is compared with attnc on a contiguous, even one of its size."""
        if not machine.torch:
            raise ValueError("the decode benchmark needs PyTorch")
        copies = min(_MOST_COPIES, math.ceil(_ROTATED_BYTES / self.size_bytes) + 1)
        sets = [self._contenders(machine) for _ in range(copies)]
        steps = {name: machine.in_sequence([own[name] for own in sets]) for name in sets[0]}
        return Trial(steps, calls=copies)

    def _inputs(self, machine: Host, keys: int) -> list[Any]:
        shapes = [(_HEADS, 1), (_KEY_HEADS, keys), (_KEY_HEADS, keys)]
        return [machine.normal((self.batch, *shape, _HEAD_DIM), self.dtype) for shape in shapes]

    def _contenders(self, machine: Host) -> dict[str, Contender]:
        attend = functools.partial(attnc.attention, target=machine.target)
        inputs = self._inputs(machine, max(self.lengths))
        contenders: dict[str, Contender] = {OURS: functools.partial(attend, *inputs)}
        lengths = machine.torch.tensor(self.lengths, device=machine.place).int()
        if self.page:
            paged = functools.partial(attend, **self._paged(machine, *inputs), kv_lens=lengths)
            contenders = {OURS: paged, "contiguous": contenders[OURS]}
        elif self.longest:
            contenders[OURS] = functools.partial(attend, *inputs, kv_lens=lengths)
        else:
            contenders |= machine.peers(*inputs, enable_gqa=True)
        self._check(machine, inputs, contenders)
        if self.longest:
            even = self._inputs(machine, sum(self.lengths) // self.batch)
            contenders["even"] = functools.partial(attend, *even)
        elif not self.page:
            contenders["read"] = machine.reader(inputs[1:])
        return contenders

    def _paged(self, machine: Host, query: Any, key: Any, value: Any) -> dict[str, Any]:
        """In a random order."""
        torch, named = machine.torch, {"query": query}
        table = torch.randperm(self.batch * self.keys // self.page, device=machine.place)
        for name, cache in (("key", key), ("value", value)):
            pages = cache.unflatten(2, (-1, self.page)).transpose(1, 2).flatten(0, 1)
            named[name] = pages[table.argsort()]
        if self.layout == "BSHD":
            named = {name: x.transpose(1, 2).contiguous() for name, x in named.items()}
        return named | {"block_table": table.view(self.batch, -1).int(), "layout": self.layout}

    def _check(self, machine: Host, inputs: list[Any], contenders: dict[str, Contender]) -> None:
        """On the first head of the first sequence, and the last of the last."""
        outputs = {name: run().reshape(self.batch, _HEADS, -1) for name, run in contenders.items()}
        for end in (0, -1):
            query, key, value = (
                machine.to_float64(x[end, end, : self.lengths[end]]) for x in inputs
            )
            expected = softmax(query @ key.T / math.sqrt(_HEAD_DIM)) @ value
            for name, output in outputs.items():
                check_close(name, self, machine.to_float64(output[end, end]), expected[0])


def decode_cases(on_gpu: bool, dtype: str) -> list[DecodeCase]:
    if not on_gpu:
        return [DecodeCase(1, 16384, dtype), DecodeCase(1, 16384, dtype, 16, "BSHD")]
    sizes = [(1, 8192), (1, 131072), (16, 8192), (64, 2048), (64, 8192)]
    return [
        *(DecodeCase(*size, dtype) for size in sizes),
        *(DecodeCase(16, 8192, dtype, page, x) for x in ("BHSD", "BSHD") for page in (16, 64)),
        DecodeCase(64, 1024, dtype, longest=65536),
    ]
