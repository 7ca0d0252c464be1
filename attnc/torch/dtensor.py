"""scaled_dot_product_attention on DTensors: on each rank's shards, or through the ring."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch import Tensor
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard

from attnc.api.ring import ring_attention
from attnc.calls import checks
from attnc.calls.attention import Named
from attnc.calls.shapes import Sizes
from attnc.frontend.spec import Spec
from attnc.runtime.libraries.torch_internals import is_in_context_parallel
from attnc.torch import attention
from attnc.torch.tensors import examples

_HEADS, _SEQUENCE = -3, -2


def attend(spec: Spec, arrays: Named, numbers: Named) -> Tensor:
    """The result is sharded as the query is, and the other operands are redistributed to suit."""
    mesh = arrays["query"].device_mesh
    for name, x in arrays.items():
        if not isinstance(x, DTensor) or x.device_mesh != mesh:
            raise TypeError(f"{name} must be a DTensor on the device mesh of query")
    shape = Sizes.of(spec, {name: x.shape for name, x in arrays.items()}).out_shape(spec)
    axes = _sharded_axes(arrays, shape)
    if not torch.compiler.is_compiling() and (given := examples(arrays)):
        checks.check(spec, given, {})  # Shards may fit together where the wholes do not.
    if _SEQUENCE in axes:
        _check_ring(arrays, axes)
    local = {name: _local(x, axes) for name, x in arrays.items()}
    if _SEQUENCE in axes:
        group = mesh.get_group(axes.index(_SEQUENCE))
        out = ring_attention(
            *local.values(), group=group, causal=spec.causal, target=spec.target, **numbers
        )
    else:
        out = attention.attend(spec, None, local, numbers)[0]
    placements = [Replicate() if axis is None else Shard(len(shape) + axis) for axis in axes]
    strides = tuple([math.prod(shape[i + 1 :]) for i in range(len(shape))])
    return DTensor.from_local(out, mesh, placements, shape=torch.Size(shape), stride=strides)


def _sharded_axes(arrays: Named, shape: tuple[int, ...]) -> list[int | None]:
    """For each dim of the mesh, the axis that it splits, from the end. With None it replicates."""
    query = arrays["query"]
    wanted = [x.dim % query.ndim - query.ndim if type(x) is Shard else -1 for x in query.placements]
    axes: list[int | None] = []
    for axis in wanted:
        parts = math.prod(
            [n for n, x in zip(query.device_mesh.shape, wanted, strict=True) if x == axis]
        )
        can_split = axis != -1 and query.shape[axis] == shape[axis]
        if axis == _HEADS:  # A group of query heads must stay with its key head.
            counts = [_size(x, axis) for x in arrays.values()]
            can_split = can_split and all([n in (1, shape[axis]) or n % parts == 0 for n in counts])  # noqa: C419
        axes.append(axis if can_split else None)
    return axes


def _size(tensor: Tensor, axis: int) -> int:
    return tensor.shape[axis] if tensor.ndim >= -axis else 1


def _local(tensor: Any, axes: list[int | None]) -> Tensor:
    """This rank's shard. Along an axis that broadcasts it is whole, and the gradients add up."""
    placements, of_gradient = [], []
    for axis in axes:
        is_split = axis is not None and (axis == _SEQUENCE or _size(tensor, axis) != 1)
        placements.append(Shard(tensor.ndim + axis) if is_split else Replicate())
        of_gradient.append(placements[-1] if is_split or axis is None else Partial())
    return tensor.redistribute(placements=placements).to_local(grad_placements=of_gradient)


def _check_ring(arrays: Named, axes: list[int | None]) -> None:
    if "attn_mask" in arrays:
        raise ValueError("attn_mask cannot be used with DTensors that are sharded by sequence")
    if axes.count(_SEQUENCE) > 1:
        raise ValueError("the sequence of query can be sharded over only one dim of the mesh")
    if torch.compiler.is_compiling() and not torch.compiler.is_dynamo_compiling():
        raise NotImplementedError(
            "ring attention cannot be part of a compiled graph; for DTensors that are sharded by "
            "sequence, call attnc.scaled_dot_product_attention, which leaves the graph"
        )
    if not torch.compiler.is_dynamo_compiling() and is_in_context_parallel():
        raise NotImplementedError(
            "PyTorch's context_parallel may reorder a sequence, which its DTensors do not show; "
            "use attnc.ring_attention with attnc.ring_shard"
        )
