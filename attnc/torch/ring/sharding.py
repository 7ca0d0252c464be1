"""Cuts a rank's shard from a whole array, and puts the ranks' shards together again."""

from __future__ import annotations

import numbers
from typing import Any

import torch
from torch import Tensor

from attnc.calls.ring import check_order
from attnc.torch.group.agreement import agreement, describe
from attnc.torch.group.transport import Transport, transport_for
from attnc.torch.ring.arrays import like, tensor_of


def _chunks_of(rank: int, size: int, order: str) -> list[int]:
    return [rank, 2 * size - 1 - rank] if order == "zigzag" else [rank]


def _checked_axis(tensor: Tensor, axis: Any, order: Any, shards: int) -> int:
    """`tensor` holds this many shards."""
    check_order(order)
    if isinstance(axis, bool) or not isinstance(axis, numbers.Integral):
        raise TypeError(f"axis must be an integer, got {axis!r}")
    if not -tensor.ndim <= axis < tensor.ndim:
        raise ValueError(f"an array of shape {tuple(tensor.shape)} has no axis {axis}")
    length, chunks = tensor.shape[axis], shards * len(_chunks_of(0, 1, order))
    if length % chunks:
        raise ValueError(
            f"the length, {length}, must be a multiple of {chunks} to be "
            f"{shards} shard{'s' * (shards > 1)} in {order} order"
        )
    return int(axis) % tensor.ndim


def _cut(whole: Tensor, axis: int, rank: int, size: int, order: str) -> Tensor:
    own = _chunks_of(rank, size, order)
    chunks = whole.tensor_split(size * len(own), axis)
    return torch.cat([chunks[i] for i in own], axis)


def shard(array: Any, axis: Any, group: Any, order: Any) -> Any:
    transport, whole = transport_for(group, array), tensor_of(array, "array")
    axis = _checked_axis(whole, axis, order, transport.size)
    return like(array, _cut(whole, axis, transport.rank, transport.size, order))


class _Gather(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(
        ctx: Any, own: Tensor, transport: Transport, axis: int, order: str, number: int
    ) -> Tensor:
        ctx.call = transport, axis, order, number
        words = own.new_empty(own.shape).copy_(own).view(-1).view(torch.uint8)  # Of any dtype.
        shards = transport.gather(words) if own.numel() else [words] * transport.size
        chunks: dict[int, Tensor] = {}
        for rank, other in enumerate(shards):
            numbers = _chunks_of(rank, transport.size, order)
            pieces = other.view(own.dtype).view(own.shape).tensor_split(len(numbers), axis)
            chunks |= zip(numbers, pieces, strict=True)
        return torch.cat([chunks[i] for i in sorted(chunks)], axis)

    @staticmethod
    @torch.autograd.function.once_differentiable  # type: ignore[untyped-decorator]
    def backward(ctx: Any, d_whole: Tensor) -> tuple[Any, ...]:
        """A shard's sum starts at the rank after its own, and goes once around."""
        transport, axis, order, number = ctx.call
        size, wide = transport.size, torch.promote_types(d_whole.dtype, torch.float32)
        with agreement(transport, f"the backward pass of ring_gather {number}"):
            owners = [(transport.rank - step) % size for step in range(1, size + 1)]
        total = None
        for owner in owners:
            term = _cut(d_whole, axis, owner, size, order).to(wide).contiguous()
            total = term if total is None else term + transport.send(total, 0)()
        return total, None, None, None, None


def gather(array: Any, axis: Any, group: Any, order: Any) -> Any:
    transport = transport_for(group, array)
    with agreement(transport, "ring_gather") as agreed:
        own = tensor_of(array, "shard")
        axis = _checked_axis(own, axis, order, 1)
        transport.check(own.device)
        agreed.facts |= {"shard": describe(own), "axis": axis, "order": order}
    return like(array, _Gather.apply(own, transport, axis, order, agreed.number))
