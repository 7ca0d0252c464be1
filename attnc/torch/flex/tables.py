"""Keeps the table of a BlockMask's blocks while its lists are unchanged, and runs calls with it."""

from __future__ import annotations

import weakref
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from attnc.calls.description import Description
from attnc.calls.shapes import FACTORS
from attnc.runtime.libraries import torch_internals
from attnc.runtime.libraries.torch_internals import version_of
from attnc.torch.flex import masks
from attnc.torch.flex.lists import BAD, BAD_LISTS, kinds_of_blocks
from attnc.torch.operators import Kernel

_MOST_CALLS = 64


class Table:
    """The kind of each block.

    The host needs them too, to simplify the mask function. From a GPU they are copied without
    waiting, and calls use the whole function until they have arrived.
    """

    def __init__(self, kinds: Tensor, grid: masks.Grid, is_kept: bool) -> None:
        self._kinds, self._grid = kinds.contiguous(), grid
        self._is_bad = (kinds == BAD).any()
        self._on_host: Any = None
        self._copy: tuple[Tensor, Any] | None = None
        self._calls: dict[Description, tuple[Description, int | None]] = {}
        if not kinds.is_cuda:
            if self._is_bad:
                raise ValueError(BAD_LISTS)
            self._on_host = kinds.numpy()
        elif is_kept:
            copy = torch.empty(kinds.shape, dtype=kinds.dtype, device="cpu", pin_memory=True)
            copy.copy_(self._kinds, non_blocking=True)
            self._copy = copy, torch.cuda.current_stream(kinds.device).record_event()

    def run(self, kernel: Kernel, tensors: Sequence[Tensor], call: Description) -> list[Tensor]:
        """The kernel's results under the BlockMask. On a GPU, bad lists make them NaN."""
        if (pending := self._copy) is not None and pending[1].query():
            kinds = pending[0].numpy()
            self._on_host, self._copy = None if (kinds == BAD).any() else kinds, None
        # When a copy arrives is a matter of timing, and the two functions round differently.
        if self._on_host is None or (call.spec.deterministic and self._kinds.is_cuda):
            results = self._run(kernel, tensors, *self._with_blocks(call, ()))
            return [x.masked_fill_(self._is_bad, torch.nan) for x in results]
        if (found := self._calls.get(call)) is None:
            if len(self._calls) >= _MOST_CALLS:
                self._calls.clear()
            found = self._calls[call] = self._simplest(call)
        return self._run(kernel, tensors, *found)

    def _run(
        self, kernel: Kernel, tensors: Sequence[Tensor], call: Description, place: int | None
    ) -> list[Tensor]:
        if place is not None:
            tensors = [*tensors[:place], self._kinds, *tensors[place:]]
        return kernel(tensors, call)

    def _simplest(self, call: Description) -> tuple[Description, int | None]:
        assert call.spec.variant is not None and call.spec.variant.mask is not None
        bounds = masks.agreeing_bounds(call.spec.variant.mask, self._grid, self._on_host)
        return (call, None) if bounds is None else self._with_blocks(call, bounds)

    def _with_blocks(self, call: Description, bounds: tuple[int, ...]) -> tuple[Description, int]:
        """The call whose last captured array is the table, and that array's place."""
        variant, names, (batch, heads) = call.spec.variant, call.names, self._kinds.shape[:2]
        assert variant is not None and variant.mask is not None
        count, is_shared = len(variant.arrays_read()), (batch == 1, heads == 1)
        mask = masks.with_blocks(variant.mask, bounds, self._grid.block_size, is_shared, count)
        place = len(FACTORS) + count
        number = int(names[place - 1].split()[-1]) + 1 if count else 0
        names = (*names[:place], f"captured array {number}", *names[place:])
        spec = call.spec._replace(variant=variant._replace(mask=mask))
        return Description(spec, names, call.constants), place


# By the id of kv_indices: what the table was made from, the table, and the other lists, which are
# held so that their ids stay theirs.
_kept: dict[int, tuple[Any, Table, list[Tensor]]] = {}


def table_for(
    lists: Sequence[Tensor], block_size: tuple[int, int], query: Tensor, key: Tensor
) -> Table:
    """The table of these lists for a call of these sizes."""
    indices, sizes, key_sizes = lists[1], query.shape, key.shape
    versions = _versions(lists)
    stream = torch_internals.current_stream()(query.get_device()) if query.is_cuda else None
    if stream is not None and torch.cuda.is_current_stream_capturing():
        versions = None  # A replay must read the lists again.
    origin = versions, block_size, sizes[:3], key_sizes[0], key_sizes[2], stream
    if (kept := _kept.get(id(indices))) is not None and kept[0] == origin:
        return kept[1]
    grid = masks.Grid(block_size, (sizes[2], key_sizes[2]))
    table = Table(kinds_of_blocks(lists, block_size, query, key), grid, versions is not None)
    if versions is not None:
        if kept is None:
            weakref.finalize(indices, _kept.pop, id(indices), None)
        _kept[id(indices)] = origin, table, [x for x in lists if x is not indices]
    return table


def _versions(lists: Sequence[Tensor]) -> list[Any] | None:
    """What changes when they do. None for tensors from inference mode, which count no changes."""
    try:
        return [*map(id, lists), *map(version_of, lists)]
    except RuntimeError:
        return None
