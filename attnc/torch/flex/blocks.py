"""Runs a call under a BlockMask.

Its lists are read at every call: a kernel of the user's may write them without PyTorch's knowing.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence

from torch import Tensor

from attnc.calls import block_kinds
from attnc.calls.description import Description
from attnc.calls.shapes import FACTORS
from attnc.frontend.spec import Spec
from attnc.torch.flex import masks
from attnc.torch.operators import Kernel


def run(
    kernel: Kernel,
    lists: Sequence[Tensor],
    block_size: tuple[int, int],
    tensors: Sequence[Tensor],
    call: Description,
) -> list[Tensor]:
    """The kernel's results. The mask function of `call` is the BlockMask's own.

    The host does not wait to see a GPU's lists. So there, a row with bad ones comes out as NaN, and
    the function is not simplified.
    """
    assert call.spec.variant is not None and call.spec.variant.mask is not None
    (batch, heads, queries, _), (key_batch, _, keys, _) = tensors[0].shape, tensors[1].shape
    if not all(type(size) is int and size > 0 for size in block_size):
        raise ValueError(f"block_mask.BLOCK_SIZE must be two positive integers, got {block_size}")
    check_devices(lists, tensors[0])
    sizes = key_batch if batch == 1 else batch, heads, -(-queries // block_size[0])
    kinds = block_kinds.kinds_of_blocks(lists, *sizes, -(-keys // block_size[1]))
    bounds: tuple[int, ...] | None = ()
    if kinds.is_cpu:
        used = kinds.numpy()[: sizes[0], :heads, : sizes[2], :-1]
        bounds = masks.agreeing_bounds(
            call.spec.variant.mask, masks.Grid(block_size, (queries, keys)), used
        )
    if bounds is None:
        return kernel(tensors, call)
    is_shared = kinds.shape[0] == 1, kinds.shape[1] == 1
    spec, names, place = _with_blocks(
        call.spec, call.names, block_size, bounds, is_shared, kinds.is_cuda
    )
    return kernel(
        [*tensors[:place], kinds, *tensors[place:]], Description(spec, names, call.constants)
    )


def check_devices(lists: Sequence[Tensor], query: Tensor) -> None:
    device = query.device
    for name, x in zip(block_kinds.NAMES, lists, strict=False):
        if x.device != device:
            raise ValueError(f"{name} is on {x.device}, but query is on {device}")


@functools.lru_cache(maxsize=256)
def _with_blocks(
    spec: Spec,
    names: tuple[str, ...],
    block_size: tuple[int, int],
    bounds: tuple[int, ...],
    is_shared: tuple[bool, bool],
    may_be_bad: bool,
) -> tuple[Spec, tuple[str, ...], int]:
    """The call whose functions also read the blocks' kinds, and their place among its tensors."""
    variant = spec.variant
    assert variant is not None and variant.mask is not None
    table = masks.Table(len(variant.arrays_read()), block_size, is_shared)
    mask, sink = table.mask(variant.mask, bounds), table.sink() if may_be_bad else None
    place = len(FACTORS) + table.capture
    number = int(names[place - 1].split()[-1]) + 1 if table.capture else 0
    names = (*names[:place], f"captured array {number}", *names[place:])
    return spec._replace(variant=variant._replace(mask=mask, sink=sink)), names, place
