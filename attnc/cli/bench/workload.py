"""The sizes and options of a measured call with long queries, and random inputs for it."""

from __future__ import annotations

import functools
from dataclasses import dataclass
from typing import Any

from attnc.cli.bench import variants
from attnc.cli.bench.machines import Host

# The matmuls that they need.
PASSES = {"forward": 2, "backward": 5, "both": 7}


@dataclass(frozen=True)
class Workload:
    batch: int
    heads: int
    length: int
    head_dim: int
    causal: bool
    dtype: str
    bias: bool = False  # A random additive mask of shape [1, 1, length, length].
    variant: str = ""  # A name from `variants`.
    passes: str = "forward"
    group: int = 1  # The query heads that share a key head.
    layout: str = "BHSD"  # Of the inputs in memory. They are always viewed as BHSD.
    model: str = ""

    @property
    def shape(self) -> tuple[int, int, int, int]:
        return self.batch, self.heads, self.length, self.head_dim

    @property
    def input_shapes(self) -> list[tuple[int, int, int, int]]:
        keys = self.batch, self.heads // self.group, self.length, self.head_dim
        return [self.shape, keys, keys]

    @functools.cached_property
    def flop(self) -> int:
        """Each matmul takes two operations for each visible pair of query and key."""
        pairs = self.length * (self.length + 1) // 2 if self.causal else self.length**2
        if self.variant:
            pairs = variants.visible_pairs(self.variant, self.length)
        return 2 * PASSES[self.passes] * self.batch * self.heads * pairs * self.head_dim

    def __str__(self) -> str:
        heads = f"{self.heads}/{self.heads // self.group}" if self.group > 1 else self.heads
        shape = f"{self.batch}x{heads}x{self.length}x{self.head_dim}"
        words = (self.model, shape, "causal" * self.causal, "bias" * self.bias, self.variant)
        return " ".join(filter(None, words))

    def normal(self, machine: Host, shape: tuple[int, int, int, int]) -> Any:
        if self.layout == "BHSD":
            return machine.normal(shape, self.dtype)
        batch, heads, length, dim = shape
        return machine.normal((batch, length, heads, dim), self.dtype).swapaxes(1, 2)

    def inputs(self, machine: Host) -> list[Any]:
        """Query, key, value and any bias."""
        inputs = [self.normal(machine, shape) for shape in self.input_shapes]
        if self.passes != "forward":
            if not machine.torch:
                raise ValueError("the backward benchmark needs PyTorch")
            inputs = [x.requires_grad_() for x in inputs]
        if self.bias:
            inputs.append(machine.normal((1, 1, self.length, self.length), self.dtype))
        return inputs
