"""A case's results in float64, against which every contender is checked."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from attnc.cli.bench import variants
from attnc.cli.bench.machines import Host
from attnc.cli.bench.measure import check_close, softmax
from attnc.cli.bench.workload import Workload

_CHECKED_ROWS = 64


class Reference:
    """`inputs` are query, key, value and any bias, viewed as BHSD."""

    def __init__(self, case: Workload, machine: Host, inputs: Sequence[Any]) -> None:
        self._case, self._machine, self._inputs = case, machine, inputs
        self._rows = np.unique(np.linspace(0, case.length - 1, _CHECKED_ROWS).astype(int))
        self._heads = {0: (0, 0), -1: (case.batch - 1, case.heads - 1)}

    @functools.cached_property
    def d_out(self) -> Any:
        """The gradient that the backward pass starts from."""
        return self._case.normal(self._machine, self._case.shape)

    def check_output(self, name: str, output: Any) -> None:
        """On rows spread over the first head and the last."""
        for end, expected in self._outputs.items():
            found = self._machine.to_float64(output[end, end])[self._rows]
            check_close(name, self._case, found, expected)

    def check_gradients(self, name: str, gradients: Sequence[Any]) -> None:
        """On the whole of the last key head and its group."""
        for found, expected in zip(gradients, self._gradients, strict=True):
            check_close(name, self._case, self._machine.to_float64(self._last(found)), expected)

    @functools.cached_property
    def _outputs(self) -> dict[int, np.ndarray]:
        wide, rows, outputs = self._machine.to_float64, self._rows, {}
        bias = wide(self._inputs[3][0, 0][rows]) if self._case.bias else 0
        for end, head in self._heads.items():
            query, key, value = (wide(x[end, end]) for x in self._inputs[:3])
            outputs[end] = softmax(self._scores(query[rows], key, head, rows, np) + bias) @ value
        return outputs

    @functools.cached_property
    def _gradients(self) -> list[np.ndarray]:
        torch, place = self._machine.torch, self._machine.place
        leaves = [self._last(x).detach().double().requires_grad_() for x in self._inputs[:3]]
        (query, key, value), rows = leaves, torch.arange(self._case.length, device=place)
        scores = self._scores(query, key, self._heads[-1], rows, torch, device=place)
        weights = (scores + self._inputs[3][0, 0] if self._case.bias else scores).softmax(-1)
        found = torch.autograd.grad(weights @ value, leaves, self._last(self.d_out).double())
        return list(map(self._machine.to_float64, found))

    def _last(self, array: Any) -> Any:
        return array[-1, -(self._case.group if array.shape[1] == self._case.heads else 1) :]

    def _scores(
        self, query: Any, key: Any, head: tuple[int, int], rows: Any, xp: Any, **place: Any
    ) -> Any:
        case, scores = self._case, query @ key.mT / math.sqrt(self._case.head_dim)
        at = (*head, rows[:, None], xp.arange(case.length, **place))
        if not case.variant:
            return xp.where(at[3] <= at[2], scores, -math.inf) if case.causal else scores
        mods = variants.functions(case.variant, case.heads, case.length, xp, **place)
        scores = mods["score_mod"](scores, *at) if mods["score_mod"] else scores
        return xp.where(mods["mask_mod"](*at), scores, -math.inf)
