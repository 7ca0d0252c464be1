"""The shapes that are measured."""

from __future__ import annotations

import functools
import itertools
from dataclasses import dataclass

from attnc.cli.bench import variants


@dataclass(frozen=True)
class Case:
    batch: int
    heads: int
    length: int
    head_dim: int
    causal: bool
    dtype: str
    bias: bool = False  # A random additive mask of shape [1, 1, length, length].
    variant: str = ""  # A name from `variants`.

    @property
    def shape(self) -> tuple[int, int, int, int]:
        return self.batch, self.heads, self.length, self.head_dim

    @property
    def input_shapes(self) -> list[tuple[int, int, int, int]]:
        return [self.shape] * 3 + [(1, 1, self.length, self.length)] * self.bias

    @functools.cached_property
    def flop(self) -> int:
        """Two products of two operations for each visible pair of query and key."""
        pairs = self.length * (self.length + 1) // 2 if self.causal else self.length**2
        if self.variant:
            pairs = variants.visible_pairs(self.variant, self.length)
        return 4 * self.batch * self.heads * pairs * self.head_dim

    def __str__(self) -> str:
        words = ("x".join(map(str, self.shape)), "causal" * self.causal, "bias" * self.bias)
        return " ".join(filter(None, (*words, self.variant)))


def grid(on_gpu: bool, dtype: str) -> list[Case]:
    """Every case of a grid has the same number of tokens and the same heads x head dim."""
    dims, lengths = ((64, 128, 256), (1024, 4096, 16384)) if on_gpu else ((64, 128), (512, 2048))
    tokens, width = (16384, 2048) if on_gpu else (2048, 1024)
    return [
        Case(tokens // length, width // dim, length, dim, causal, dtype)
        for dim, causal, length in itertools.product(dims, (False, True), lengths)
    ]


def variant_cases(on_gpu: bool, dtype: str) -> list[Case]:
    if not on_gpu:
        return [Case(1, 4, 8192, 64, False, dtype, variant=variants.NARROW_WINDOW)]
    cases = [Case(2, 16, 8192, 128, False, dtype, variant=name) for name in variants.GPU_NAMES]
    return [*cases, Case(1, 16, variants.PACKED_TOKENS, 128, False, dtype, variant=variants.PACKED)]
