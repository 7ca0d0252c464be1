"""Runs a call under a BlockMask.

Its lists are read at every call: a kernel of the user's may write them without PyTorch's knowing.
"""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor

from attnc.calls.description import Description
from attnc.calls.shapes import FACTORS
from attnc.torch.flex import masks
from attnc.torch.flex.lists import BAD, BAD_LISTS, kinds_of_blocks
from attnc.torch.operators import Kernel


def run(
    kernel: Kernel,
    lists: Sequence[Tensor],
    block_size: tuple[int, int],
    tensors: Sequence[Tensor],
    call: Description,
) -> list[Tensor]:
    """The kernel's results. The mask function of `call` is the BlockMask's own.

    The host does not wait to see a GPU's lists. So there, bad ones make the results NaN, and the
    function is not simplified.
    """
    assert call.spec.variant is not None and call.spec.variant.mask is not None
    query, key = tensors[:2]
    kinds = kinds_of_blocks(lists, block_size, query, key).contiguous()
    is_bad = (kinds == BAD).any()
    if kinds.is_cuda:
        results = kernel(*_with_blocks(tensors, call, kinds, block_size, ()))
        return [x.masked_fill_(is_bad, torch.nan) for x in results]
    if is_bad:
        raise ValueError(BAD_LISTS)
    grid = masks.Grid(block_size, (query.shape[2], key.shape[2]))
    if (bounds := masks.agreeing_bounds(call.spec.variant.mask, grid, kinds.numpy())) is None:
        return kernel(tensors, call)
    return kernel(*_with_blocks(tensors, call, kinds, block_size, bounds))


def _with_blocks(
    tensors: Sequence[Tensor],
    call: Description,
    kinds: Tensor,
    block_size: tuple[int, int],
    bounds: tuple[int, ...],
) -> tuple[list[Tensor], Description]:
    """The call whose mask function also reads the blocks' kinds, as its last captured array."""
    variant, names, (batch, heads) = call.spec.variant, call.names, kinds.shape[:2]
    assert variant is not None and variant.mask is not None
    count, is_shared = len(variant.arrays_read()), (batch == 1, heads == 1)
    mask = masks.with_blocks(variant.mask, bounds, block_size, is_shared, count)
    place = len(FACTORS) + count
    number = int(names[place - 1].split()[-1]) + 1 if count else 0
    names = (*names[:place], f"captured array {number}", *names[place:])
    spec = call.spec._replace(variant=variant._replace(mask=mask))
    return [*tensors[:place], kinds, *tensors[place:]], Description(spec, names, call.constants)
